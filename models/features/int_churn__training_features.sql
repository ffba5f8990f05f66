-- One row per row of the training sample: its label, split, weight and features.
{{ config(materialized='view') }}

select *
from {{ ref('int_churn__training_sample') }}
inner join {{ ref('int_churn__features') }} using (customer_id, as_of_date)
