-- One row per customer to score.
{{ config(materialized='view') }}

select
    customer_id,
    valid_from_date
from {{ ref('base_churn__customers_to_score') }}
where reason = 'kept'
