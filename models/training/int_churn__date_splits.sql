-- One row per cutoff and labelled date that a model trained on the cutoff learns from. The split is
-- null when those cannot be split by date. Outside a backtest, the one cutoff is tonight.
{% set window_days = outcome_wait_days() %}
{% set all_dates = 'over (partition by cutoff_date)' %}

with cutoffs as (
    {% if is_backtest() %}
    select as_of_date as cutoff_date from {{ ref('int_churn__label_dates') }}
    where is_tested and not is_spoiled
    {% else %}
    select as_of_date as cutoff_date from {{ ref('int_churn__history') }}
    {% endif %}
),

known as (
    select
        cutoffs.cutoff_date,
        dates.*,
        row_number() over (partition by cutoffs.cutoff_date order by dates.as_of_date desc)
            as dates_back
    from cutoffs
    inner join {{ ref('int_churn__label_dates') }} as dates
        on cutoffs.cutoff_date >= dates.label_known_date
    where dates.is_taught
),

dates as (
    select
        *,
        {{ days_between('min(as_of_date) ' ~ all_dates, 'max(as_of_date) ' ~ all_dates) }}
            as span_days
    from known
    where dates_back <= {{ past_date_count() }} and not is_spoiled
),

-- Two label windows lie between the splits. Validation and test each get a sixth of the rest.
with_test as (
    select
        *,
        6 * {{ days_between('as_of_date', 'max(as_of_date) ' ~ all_dates) }}
        <= span_days - {{ 2 * window_days }} as is_test
    from dates
),

-- A label window must close before the next split opens.
before_test as (
    select
        *,
        label_known_date
        <= min(case when is_test then as_of_date end) {{ all_dates }} as is_before_test
    from with_test
),

with_validation as (
    select
        *,
        is_before_test and 6 * {{ days_between(
            'as_of_date', 'max(case when is_before_test then as_of_date end) ' ~ all_dates
        ) }} <= span_days - {{ 2 * window_days }} as is_validation
    from before_test
),

splits as (
    select
        *,
        least(churner_count, customer_count - churner_count) >= 10 as is_filled,
        case
            when is_test then 'test'
            when is_validation then 'validation'
            when label_known_date
                <= min(case when is_validation then as_of_date end) {{ all_dates }}
                then 'train'
            else 'between'
        end as split_name
    from with_validation
),

splittable as (
    select cutoff_date
    from splits
    where is_filled and split_name != 'between' and span_days >= {{ 3 * window_days }} - 7
    group by cutoff_date
    having count(distinct split_name) = 3
)

select
    splits.cutoff_date,
    splits.as_of_date,
    case when splittable.cutoff_date is not null then splits.split_name end as split_name
from splits
left join splittable on splits.cutoff_date = splittable.cutoff_date
