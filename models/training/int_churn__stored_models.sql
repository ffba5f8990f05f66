-- One row per part of each model that earlier builds left in the registry.
-- depends_on: {{ ref('stg_churn__settings') }}
{{ config(materialized='view') }}
{% set registry = stored('churn_model_registry') %}

{% if registry %}
select * from {{ registry }}
{% else %}
select {{ as_text('null') }} as model_id from {{ ref('stg_churn__settings') }}
where false
{% endif %}
