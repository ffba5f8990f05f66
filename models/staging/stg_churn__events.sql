-- One row per kept event whose customer was known before the as-of date.
{{ config(materialized='view') }}
{% set is_cancellation = is_one_of('events.event_name', setting('cancel_events')) %}

select
    events.customer_id,
    events.event_at,
    events.event_local_at,
    events.event_date,
    events.known_date,
    events.event_name,
    events.amount,
    events.loaded_at,
    coalesce(events.amount, 0) >= 0 and not {{ is_cancellation }} as is_activity,
    {{ is_cancellation }} as is_cancellation
from {{ ref('base_churn__events') }} as events
where events.reason = 'kept'
    and events.known_date
    < (select dates.as_of_date from {{ ref('stg_churn__as_of_date') }} as dates)
