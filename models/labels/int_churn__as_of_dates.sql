-- One row per past date to learn from: up to 36 whose outcomes are known, when training is due.
-- A backtest adds a year to those, and the first days of the last twelve months to be tested on.
{% set earlier_days = 366 if is_backtest() else 0 %}

with steps as ({{ dbt.generate_series(past_date_count() + earlier_days) }}),

-- Half a horizon apart, or closer if the history is short, and always on the same weekday.
history as (
    select
        *,
        7 * greatest(1, least(
            {{ setting('horizon_days') // 14 }},
            floor(
                {{ days_between('first_training_date', 'last_labelled_date') }}
                / {{ 7 * past_date_count() }}
            )
        )) as step_days
    from {{ ref('int_churn__history') }}
    {% if not setting('study') %}
    where (select tonight.is_training_due from {{ ref('int_churn__plan') }} as tonight)
    {% endif %}
),

days as (
    select
        history.*,
        (steps.generated_number - 1) * history.step_days as days_back,
        false as is_tested
    from history
    inner join steps
        on (steps.generated_number - {{ past_date_count() }}) * history.step_days
        <= {{ earlier_days }}
    union all
    select
        history.*,
        steps.generated_number - 1 as days_back,
        true as is_tested
    from history
    inner join steps on steps.generated_number < {{ earlier_days }}
),

dates as (
    select
        *,
        {{ add_days('last_labelled_date', '-days_back') }} as past_date
    from days
)

select
    past_date as as_of_date,
    {{ outcome_known_date('past_date') }} as label_known_date,
    count(case when not is_tested then 1 end) > 0 as is_taught,
    count(case when is_tested then 1 end) > 0 as is_tested
from dates
where past_date >= first_training_date and (day(past_date) = 1 or not is_tested)
group by past_date
