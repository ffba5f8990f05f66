-- One row per kept paid period that starts on or before the as-of date.
{{ config(materialized='view') }}

select
    periods.customer_id,
    periods.start_date,
    periods.end_date,
    periods.monthly_amount,
    periods.plan,
    periods.renewal_date
from {{ ref('base_churn__subscriptions') }} as periods
cross join {{ ref('stg_churn__as_of_date') }} as dates
where periods.reason = 'kept' and periods.start_date <= dates.as_of_date
