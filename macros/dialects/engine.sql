{# Every dispatched name begins with `churn_`, because dbt looks in the host project first: its own
   default__add_days would silently take the place of ours. #}

{# 'duckdb', 'snowflake' or 'spark'. #}
{% macro engine() %}
    {{ return(target.type.removeprefix('churnhouse_')) }}
{% endmacro %}
