-- One row per session: a customer's run of activity with no pause of over 30 minutes.
-- Only the start is kept. Its end could lie after an as-of date that it straddles.

-- No pause fits inside half an hour, so the window below need not sort every event.
with half_hours as (
    select
        customer_id,
        known_date,
        min(event_at) as first_event_at,
        max(event_at) as last_event_at,
        min(event_local_at) as first_event_local_at
    from {{ ref('stg_churn__events') }}
    where is_activity and known_date = event_date
    group by customer_id, known_date, {{ half_hour('event_at') }}
),

pauses as (
    select
        *,
        lag(last_event_at) over (partition by customer_id order by first_event_at) as paused_at
    from half_hours
)

select
    customer_id,
    known_date as session_date,
    first_event_at as started_at,
    first_event_local_at as started_local_at
from pauses
where paused_at is null or first_event_at > {{ dbt.dateadd('minute', 30, 'paused_at') | trim }}
