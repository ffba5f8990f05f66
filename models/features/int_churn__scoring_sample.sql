-- One row for each of up to 10,000 of tonight's customers, mostly the same ones every night.
{{ config(materialized='view') }}

with drawn as (
    select customer_id
    from {{ ref('int_churn__active_customers') }}
    order by md5(customer_id)
    limit 10000
)

select features.*
from {{ ref('int_churn__scoring_features') }} as features
inner join drawn using (customer_id)
