-- One row per event before the as-of date.
select
    customer_id,
    event_at,
    event_at as event_local_at,
    cast(event_at as date) as event_date,
    cast(event_at as date) as known_date,
    event_name,
    cast(amount as decimal(18, 4)) as amount,
    coalesce(amount, 0) >= 0 as is_activity,
    false as is_cancellation
from {{ ref('demo_churn__events') if is_demo() else "'" ~ setting('events') ~ "'" }}
where event_at < (select as_of_date from {{ ref('stg_churn__as_of_date') }})
