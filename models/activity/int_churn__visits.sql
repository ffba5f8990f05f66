-- One row per customer and day on which they were active.
select
    customer_id,
    activity_date as visit_date,
    min(known_date) as known_date
from {{ ref('int_churn__customer_days') }}
where event_count > 0
group by customer_id, activity_date
