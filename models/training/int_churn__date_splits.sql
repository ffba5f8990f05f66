-- One row per labelled date, with its split. No rows when the history cannot be split by date.
{% set window_days = setting('horizon_days') + grace_days() %}

with dates as (
    select
        *,
        {{ days_between('min(as_of_date) over ()', 'max(as_of_date) over ()') }} as span_days
    from {{ ref('int_churn__label_dates') }}
    where not is_spoiled
),

-- Two label windows lie between the splits. Validation and test each get a sixth of the rest.
with_test as (
    select
        *,
        6 * {{ days_between('as_of_date', 'max(as_of_date) over ()') }}
        <= span_days - {{ 2 * window_days }} as is_test
    from dates
    where span_days >= {{ 3 * window_days }} - 7
),

-- A label window must close before the next split opens.
before_test as (
    select
        *,
        label_known_date <= min(case when is_test then as_of_date end) over () as is_before_test
    from with_test
),

with_validation as (
    select
        *,
        is_before_test and 6 * {{ days_between(
            'as_of_date', 'max(case when is_before_test then as_of_date end) over ()'
        ) }} <= span_days - {{ 2 * window_days }} as is_validation
    from before_test
),

splits as (
    select
        *,
        case
            when is_test then 'test'
            when is_validation then 'validation'
            when label_known_date <= min(case when is_validation then as_of_date end) over ()
                then 'train'
            else 'between'
        end as split_name
    from with_validation
),

filled_splits as (
    select split_name
    from splits
    where split_name != 'between'
    group by split_name
    having max(least(churner_count, customer_count - churner_count)) >= 10
)

select
    as_of_date,
    label_known_date,
    split_name
from splits
where (select count(*) from filled_splits) = 3
