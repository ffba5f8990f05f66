{# A query with a model's columns and no rows. A table made from it takes their descriptions.
   dbt-spark describes no column of a Parquet table, and altering each takes a tenth of a second. #}
{% macro described_columns(relation, compiled_code) %}
    {% set query = get_empty_subquery_sql(compiled_code) %}
    {% if not config.persist_column_docs() %}
        {{ return(query) }}
    {% endif %}
    {% set view = relation.identifier ~ '__described' %}
    {% set columns = get_persist_docs_column_list(model.columns, get_columns_in_query(compiled_code)) %}
    {% do run_query('create or replace temporary view ' ~ view ~ ' (' ~ columns ~ ') as ' ~ query) %}
    {{ return('select * from ' ~ view) }}
{% endmacro %}
