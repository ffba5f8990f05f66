-- One row per tested month that holds out customers, and sampled customer labelled by then.
{{ config(materialized='view') }}

select *
from {{ ref('int_churn__customer_splits') }}
where
    customer_id in (
        select sampled.customer_id from {{ ref('int_churn__training_sample') }} as sampled
    )
