-- One row per customer and version.
{{ config(materialized='view') }}

select
    customer_id,
    valid_from_date
from {{ ref('base_churn__customers') }}
where reason = 'kept'
