{# Configures an incremental model whose new rows replace all old ones with the same value in a
   column. It is the one strategy that every engine has. #}
{% macro replace_partitions(column) %}
    {{ churnhouse.relied_on_config(materialized='incremental') }}
    {{ config(on_schema_change='append_new_columns') }}
    {% if churnhouse.engine() == 'spark' %}
        {{ churnhouse.relied_on_config(incremental_strategy='insert_overwrite', partition_by=column) }}
    {% else %}
        {{ churnhouse.relied_on_config(incremental_strategy='delete+insert', unique_key=column) }}
    {% endif %}
{% endmacro %}


{# The same for a table that cannot be rebuilt from the inputs, and so survives --full-refresh. #}
{% macro history_table(column='as_of_date') %}
    {{ churnhouse.replace_partitions(column) }}
    {{ churnhouse.relied_on_config(full_refresh=false) }}
    {{ config(transient=false, pre_hook="{{ churnhouse.forget_demo() }}") }}
{% endmacro %}


{# Configuration without which stored rows would be lost or doubled. `check_state_is_kept` sees to it. #}
{% macro relied_on_config() %}
    {% for key, value in kwargs.items() %}
        {{ config({key: value, 'meta': {'churn_needs_' ~ key: value}}) }}
    {% endfor %}
{% endmacro %}
