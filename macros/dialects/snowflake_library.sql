{# Snowflake's procedures import the Python library from a stage, where `churnhouse upload` puts it. #}

{% macro upload_library(paths) %}
    {% if churnhouse.engine() != 'snowflake' %}
        {{ exceptions.raise_compiler_error('Only Snowflake needs an upload. Choose it with --target.') }}
    {% endif %}
    {% set stage = api.Relation.create(target.database, target.schema, 'churnhouse_library') %}
    {% do adapter.create_schema(stage) %}
    {% do run_query('create stage if not exists ' ~ stage) %}
    {% for path in paths %}
        {% do run_query('put ' ~ churnhouse.quote_text('file://' ~ path) ~ ' @' ~ stage ~ ' auto_compress = false overwrite = true') %}
    {% endfor %}
    {% do churnhouse.replace_table(stage.replace_path(identifier='churnhouse_upload'), 'select true as is_uploaded') %}
    {% do log('churnhouse: the library is in @' ~ stage, info=true) %}
{% endmacro %}


{% macro check_snowflake_is_ready() %}
    {% if churnhouse.engine() == 'snowflake' and churnhouse.is_building() %}
        {% call churnhouse.refuse() %}
            select 'churnhouse needs dates as ISO text. Set DATE_OUTPUT_FORMAT to YYYY-MM-DD for its user.'
            where {{ churnhouse.as_text("cast('2001-02-03' as date)") }} <> '2001-02-03'
        {% endcall %}
        {% if not adapter.get_relation(target.database, target.schema, 'churnhouse_upload') %}
            {{ exceptions.raise_compiler_error('Snowflake lacks the library of churnhouse. ' ~ churnhouse.how_to_upload()) }}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro how_to_upload() %}
    {{ return('Run `churnhouse upload`, with the same --profiles-dir and --target as this build.') }}
{% endmacro %}
