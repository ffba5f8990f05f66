-- One row per customer and day on which they were active.
{% call(events) daily_rollup() %}
select
    event_date as activity_date,
    customer_id,
    min(known_date) as known_date
from {{ events }}
where is_activity
group by event_date, customer_id
{% endcall %}
