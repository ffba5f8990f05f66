-- One row per feature row that may learn from events, with the day_number at which its date begins.
{{ config(materialized='view') }}

select
    spine.customer_id,
    spine.as_of_date,
    calendar.morning_number as as_of_number
from {{ ref('int_churn__feature_rows') }} as spine
inner join {{ ref('int_churn__calendar') }} as calendar on spine.as_of_date = calendar.calendar_date
where (select history.has_usable_events from {{ ref('int_churn__history') }} as history)
