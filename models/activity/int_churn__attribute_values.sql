-- One row per customer, version and attribute that may be a feature.
-- depends_on: {{ ref('raw_churn__customers') }}
{{ config(materialized='view', post_hook="{{ churnhouse.announce_unused_attributes() }}") }}

select * from {{ ref('stg_churn__customer_attributes') }}
where {{ is_one_of('attribute_name', usable_attribute_names()) }}
