-- One row per customer, day with events, and day on which those were known to be theirs.
select
    customer_id,
    event_date as activity_date,
    known_date,
    count(case when is_activity then 1 end) as event_count,
    count(case when amount > 0 then 1 end) as payment_count,
    count(case when amount < 0 then 1 end) as refund_count,
    coalesce(sum(amount), 0) as amount
from {{ ref('stg_churn__events') }}
group by customer_id, event_date, known_date
