-- One row per customer whose outcome is known.
{{ config(materialized='view') }}

select
    customer_id,
    has_churned
from {{ ref('base_churn__labels') }}
where reason = 'kept'
