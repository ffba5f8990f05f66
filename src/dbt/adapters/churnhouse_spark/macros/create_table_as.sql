{# A table is made empty and then filled. Were a build killed while doing both at once, it would
   leave files that belong to no table, and Spark would refuse to make that table ever again. #}
{% macro churnhouse_spark__create_table_as(temporary, relation, compiled_code, language='sql') -%}
    {%- if language == 'python' -%}
{{ compiled_code }}

rows = model(dbtObj(spark.table), spark)
spark.catalog.createTable("{{ relation }}", source="parquet", schema=rows.schema)
rows.write.insertInto("{{ relation }}")
    {%- elif temporary -%}
        {{ create_temporary_view(relation, compiled_code) }}
    {%- else -%}
        {% do run_query(spark__create_table_as(false, relation, described_columns(relation, compiled_code))) %}
        insert into {{ relation }} by name
        select * from (
            {{ compiled_code }}
        )
    {%- endif -%}
{%- endmacro %}
