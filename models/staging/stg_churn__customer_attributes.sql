-- One row per customer, version and attribute that has a value.
{{ config(materialized='view') }}
{{ customer_attributes('customers') }}
