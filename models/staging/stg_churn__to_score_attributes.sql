-- One row per customer to score and attribute that has a value.
{{ config(materialized='view') }}
{{ customer_attributes('customers_to_score') }}
