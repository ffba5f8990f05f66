-- One row per customer and past date with an outcome that can be trusted.
{{ config(materialized='view') }}

select
    outcomes.customer_id,
    outcomes.as_of_date,
    outcomes.has_churned
from {{ ref('int_churn__outcomes') }} as outcomes
inner join {{ ref('int_churn__label_dates') }} as dates on outcomes.as_of_date = dates.as_of_date
where not dates.is_spoiled
