-- One row per customer, date and horizon, as Spanoudes and Nguyen (2017) label them. Whether a
-- customer has a row depends on their future, so no nightly model may learn from these.
{% set split_days = setting('horizon_days') %}

-- The paper had 13 splits, and its first date follows the first two.
with steps as ({{ dbt.generate_series(11) }}),

visits as (
    select
        customer_id,
        activity_date,
        {{ matches('customer_id', '[0-9]+') }} as is_numeric
    from {{ ref('int_churn__visits') }}
    where known_date = activity_date
),

-- The paper takes any other id for a cookie. Among hashes or UUIDs, a few are numeric by chance.
ids as (
    select 10 * count(case when is_numeric then 1 end) < count(*) as is_hashed from visits
),

registered_visits as (
    select visits.*
    from visits
    cross join ids
    where visits.is_numeric or ids.is_hashed
),

dates as (
    select
        {{ add_days('history.as_of_date', -split_days ~ ' * steps.generated_number') }}
            as as_of_date,
        {{ split_days }} * horizons.generated_number as horizon_days
    from {{ ref('int_churn__history') }} as history
    cross join steps
    inner join steps as horizons on horizons.generated_number <= least(2, steps.generated_number)
    where history.has_usable_events
),

windows as (
    select
        *,
        {{ add_days('as_of_date', -2 * split_days) }} as start_date,
        {{ add_days('as_of_date', 'horizon_days') }} as end_date
    from dates
),

-- An outage over a fifth of the horizon would pass for churn.
whole_windows as (
    select
        windows.as_of_date,
        windows.horizon_days,
        windows.start_date,
        windows.end_date
    from windows
    inner join {{ ref('int_churn__calendar') }} as calendar
        on windows.as_of_date <= calendar.calendar_date
        and windows.end_date > calendar.calendar_date
    where windows.start_date >= (select min(visits.activity_date) from visits)
    group by windows.as_of_date, windows.horizon_days, windows.start_date, windows.end_date
    having 5 * count(case when calendar.is_lost then 1 end) < windows.horizon_days
),

spans as (
    select
        visits.customer_id,
        windows.as_of_date,
        windows.horizon_days,
        min(visits.activity_date) as first_date,
        max(case when visits.activity_date < windows.as_of_date then visits.activity_date end)
            as last_known_date,
        max(visits.activity_date) as last_date
    from whole_windows as windows
    inner join registered_visits as visits
        on windows.start_date <= visits.activity_date and windows.end_date > visits.activity_date
    group by visits.customer_id, windows.as_of_date, windows.horizon_days
)

select
    customer_id,
    as_of_date,
    horizon_days,
    last_date < as_of_date as has_churned,
    {{ days_between('first_date', 'last_known_date') }} < {{ split_days }} as is_kept_by_return
from spans
where first_date < as_of_date and {{ days_between('first_date', 'last_date') }} >= {{ split_days }}
