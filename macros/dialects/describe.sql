{# The columns of anything that can follow `from`: each one's name, quoted name and kind. #}
{% macro describe(rows) %}
    {% set kinds = {
        'nested': 'struct|map|object|variant|array|.*\\]$',
        'zoned_time': 'timestamp(.*with time zone|_?l?tz)' ~ ('|timestamp$' if churnhouse.engine() == 'spark' else ''),
        'time': 'timestamp|date',
        'float': 'double|float|real',
        'number': 'u?(tiny|small|big|huge)?int(eger)?$|long|decimal|number|fixed',
        'text': 'varchar|text|string|json',
        'other': '',
    } %}
    {% set columns = [] %}
    {% for name, type in adapter.dispatch('churn_column_types', 'churnhouse')('select * from ' ~ rows) %}
        {% for kind, pattern in kinds.items() if modules.re.match(pattern, type | lower) %}
            {% if loop.first %}
                {# Snowflake reports a name that was written without quotes in upper case. #}
                {% set written = name | lower if churnhouse.engine() == 'snowflake' and name is upper else name %}
                {% do columns.append({'name': written, 'sql': churnhouse.quote_name(name), 'kind': kind}) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro default__churn_column_types(query) %}
    {% set columns = adapter.get_column_schema_from_query(dbt.get_empty_subquery_sql(query)) %}
    {{ return(zip(columns | map(attribute='name'), columns | map(attribute='dtype'))) }}
{% endmacro %}

{# The adapter's own method would split a struct into its fields. #}
{% macro duckdb__churn_column_types(query) %}
    {{ return(run_query('select column_name, column_type from (describe ' ~ query ~ ')').rows) }}
{% endmacro %}
