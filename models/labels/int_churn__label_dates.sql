-- One row per past date with active customers: its outcomes, and whether an outage spoils them.
with outcomes as (
    select
        as_of_date,
        count(*) as customer_count,
        count(case when has_churned then 1 end) as churner_count
    from {{ ref('int_churn__outcomes') }}
    group by as_of_date
),

outages as ({{ outage_days(ref('int_churn__as_of_dates')) }}),

-- A backtest must judge a date by what was known in the first month that learns from it.
waits as (
    select
        dates.as_of_date,
        count(tested.as_of_date) as months_too_early
    from {{ ref('int_churn__as_of_dates') }} as dates
    left join {{ ref('int_churn__as_of_dates') }} as tested
        on dates.label_known_date > tested.as_of_date and tested.is_tested
    group by dates.as_of_date
),

rates as (
    select
        outcomes.*,
        dates.label_known_date,
        dates.is_taught,
        dates.is_tested,
        waits.months_too_early,
        outages.outage_days,
        {{ ratio('outcomes.churner_count', 'outcomes.customer_count') }} as churn_rate
    from outcomes
    inner join {{ ref('int_churn__as_of_dates') }} as dates
        on outcomes.as_of_date = dates.as_of_date
    inner join waits on outcomes.as_of_date = waits.as_of_date
    inner join outages on outcomes.as_of_date = outages.as_of_date
)

select
    *,
    -- A short outage does no harm where customers come often, yet hides a whole day's billing.
    5 * outage_days >= {{ setting('horizon_days') }} or coalesce(
        outage_days > 0 and churn_rate
        > 1.25 * avg(case when outage_days = 0 then churn_rate end) over (
            order by months_too_early range between unbounded preceding and current row
        ),
        false
    ) as is_spoiled
from rates
