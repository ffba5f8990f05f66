-- One row per label in a balanced set, with its features.
{{ config(materialized='view') }}

select *  -- noqa: RF02
from {{ ref('int_churn__period_study_sample') }}
inner join {{ ref('int_churn__features') }} using (customer_id, as_of_date)
