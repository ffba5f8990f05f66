-- One row per as-of date: tonight's, and up to 36 past ones whose outcomes are known.
{% set past_dates = 36 %}

with steps as ({{ dbt.generate_series(past_dates) }}),

-- Half a horizon apart, or closer if the history is short, and always on the same weekday.
history as (
    select
        *,
        7 * greatest(1, least(
            {{ (setting('horizon_days') / 14) | int }},
            floor({{ days_between('first_usable_date', 'last_labelled_date') }} / {{ 7 * past_dates }})
        )) as step_days
    from {{ ref('int_churn__history') }}
),

past as (
    select
        history.first_usable_date,
        {{ add_days('history.last_labelled_date', '(1 - steps.generated_number) * history.step_days') }}
            as as_of_date
    from history
    cross join steps
),

dates as (
    select
        as_of_date,
        true as is_labelled
    from past
    where as_of_date >= first_usable_date
    union all
    select
        as_of_date,
        false as is_labelled
    from history
)

select
    as_of_date,
    is_labelled,
    {{ add_days('as_of_date', setting('horizon_days')) }} as horizon_end_date,
    {{ add_days('as_of_date', setting('horizon_days') + grace_days()) }} as label_known_date
from dates
