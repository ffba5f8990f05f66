-- One row per customer to score tonight.
{{ config(materialized='view') }}

select features.*
from {{ ref('int_churn__features') }} as features
inner join {{ ref('stg_churn__as_of_date') }} using (as_of_date)
