{# A table that BI tools read as the latest. A build for an earlier date leaves it as it is. #}
{% materialization published, default %}
    {% if load_cached_relation(this) and churnhouse.is_backfill() %}
        {% call noop_statement('main', 'KEPT') %}{{ sql }}{% endcall %}
        {{ return({'relations': []}) }}
    {% endif %}
    {{ return(context['materialization_table_' ~ target.type]()) }}
{% endmaterialization %}


{% macro is_backfill() %}
    {{ return(churnhouse.has_rows(churnhouse.existing('stg_churn__run'), 'is_backfill')) }}
{% endmacro %}
