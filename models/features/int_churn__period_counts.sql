-- One row per spine row and period with activity. The last two horizons are cut into 100 equal
-- periods, of which 0 is the oldest.
{% set window_days = 2 * setting('horizon_days') %}

with windows as (
    select
        *,
        cast({{ add_days('as_of_date', -window_days) }} as timestamp) as opens_at
    from {{ ref('churn_feature_spine') }}
),

moments as (
    select
        customer_id,
        known_date,
        event_local_at as local_at,
        1 as event_count,
        0 as session_count
    from {{ ref('stg_churn__events') }}
    where is_activity
    union all
    select
        customer_id,
        session_date as known_date,
        started_local_at as local_at,
        0 as event_count,
        1 as session_count
    from {{ ref('int_churn__sessions') }}
),

placed as (
    select
        windows.customer_id,
        windows.as_of_date,
        moments.event_count,
        moments.session_count,
        cast(floor(
            {{ seconds_between('windows.opens_at', 'moments.local_at') }} / {{ window_days * 864 }}
        ) as integer) as period_number
    from windows
    inner join moments
        on windows.customer_id = moments.customer_id
        and windows.opens_at <= moments.local_at
        and windows.as_of_date > moments.known_date
)

select
    customer_id,
    as_of_date,
    period_number,
    cast(sum(event_count) as integer) as event_count,
    cast(sum(session_count) as integer) as session_count
from placed
group by customer_id, as_of_date, period_number
