-- One row per past date to learn from: up to 36 whose outcomes are known, when training is due.
{% set past_dates = 36 %}

with steps as ({{ dbt.generate_series(past_dates) }}),

-- Half a horizon apart, or closer if the history is short, and always on the same weekday.
history as (
    select
        *,
        7 * greatest(1, least(
            {{ setting('horizon_days') // 14 }},
            floor(
                {{ days_between('first_training_date', 'last_labelled_date') }}
                / {{ 7 * past_dates }}
            )
        )) as step_days
    from {{ ref('int_churn__history') }}
    {% if not setting('study') %}
    where (select tonight.is_training_due from {{ ref('int_churn__plan') }} as tonight)
    {% endif %}
),

dates as (
    select
        history.first_training_date,
        {{ add_days(
            'history.last_labelled_date', '(1 - steps.generated_number) * history.step_days'
        ) }} as as_of_date
    from history
    cross join steps
)

select
    as_of_date,
    {{ add_days('as_of_date', outcome_days()) }} as horizon_end_date,
    {{ add_days('as_of_date', outcome_days() + grace_days()) }} as label_known_date
from dates
where as_of_date >= first_training_date
