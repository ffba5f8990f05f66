{# A table that BI tools read as the latest. A build for an earlier date leaves it as it is. #}
{% materialization published, default %}
    {% if load_cached_relation(this) and churnhouse.is_backfill() %}
        {% call noop_statement('main', 'KEPT') %}{{ sql }}{% endcall %}
        {{ return({'relations': []}) }}
    {% endif %}
    {{ return(adapter.dispatch('churn_publish', 'churnhouse')()) }}
{% endmaterialization %}


{% macro default__churn_publish() %}
    {{ return(context['materialization_table_' ~ churnhouse.engine()]()) }}
{% endmacro %}

{# dbt would drop yesterday's Parquet table before it has built today's. #}
{% macro spark__churn_publish() %}
    {% set published = this.incorporate(type='table') %}
    {% set draft = published.replace_path(identifier=this.identifier ~ '__draft') %}
    {% do run_hooks(pre_hooks) %}
    {% do adapter.drop_relation(draft) %}
    {% call statement('main') %}{{ create_table_as(false, draft, sql) }}{% endcall %}
    {% do adapter.drop_relation(published) %}
    {% do adapter.rename_relation(draft, published) %}
    {% do run_hooks(post_hooks) %}
    {{ return({'relations': [published]}) }}
{% endmacro %}


{% macro is_backfill() %}
    {{ return(churnhouse.has_rows(churnhouse.existing('stg_churn__run'), 'is_backfill')) }}
{% endmacro %}
