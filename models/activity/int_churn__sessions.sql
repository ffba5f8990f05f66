-- One row per session: a customer's run of activity with no pause of over 30 minutes.
-- Only the start is kept. Its end could lie after an as-of date that it straddles.
{{ config(materialized='view') }}

select
    customer_id,
    activity_date as session_date,
    first_event_at as started_at
from {{ ref('int_churn__slots') }}
where is_session_start
