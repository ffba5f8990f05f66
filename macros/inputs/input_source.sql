{# Inputs are looked at only in a build, so that `dbt compile` needs no data. #}
{% macro is_building() %}
    {{ return(execute and flags.WHICH in ['build', 'run', 'retry']) }}
{% endmacro %}


{% macro given_inputs() %}
    {% set inputs = [] %}
    {% for input in churnhouse.input_names() if churnhouse.setting(input) is not none %}
        {% do inputs.append(input) %}
    {% endfor %}
    {{ return(inputs) }}
{% endmacro %}


{# The given inputs that churn scores wait for. Offers and usage hold back only their own outputs. #}
{% macro churn_inputs() %}
    {{ return(churnhouse.given_inputs() | reject('in', ['offers', 'usage']) | list) }}
{% endmacro %}


{# 'csv', 'json' or 'parquet' for a path, else none. #}
{% macro file_format(input) %}
    {% set endings = {'csv': 'csv|tsv|txt', 'json': 'json|jsonl|ndjson', 'parquet': 'parquet|pq'} %}
    {% for format, ending in endings.items() %}
        {% if modules.re.search('(?i)\\.(' ~ ending ~ ')(\\.gz)?$', churnhouse.setting(input) or '') %}
            {{ return(format) }}
        {% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# The relation that an input names, or none. #}
{% macro input_relation(input) %}
    {% set value = churnhouse.setting(input) or '' %}
    {% set call = modules.re.fullmatch('(ref|source)\\s*\\((.+)\\)', value) %}
    {% set part = '([\\w$]+|"[^"]+"|`[^`]+`)' %}
    {% if call %}
        {% set names = modules.re.findall('[^\\s,\'"]+', call[2]) %}
        {{ return(ref(*names) if call[1] == 'ref' else source(*names)) }}
    {% elif modules.re.fullmatch(part ~ '(\\.(?!xlsx?$|zip$)' ~ part ~ '){0,2}', value) %}
        {{ return(none if churnhouse.file_format(input) else value) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# What follows `from` to read an input. #}
{% macro input_rows(input) %}
    {% set value, format = churnhouse.setting(input), churnhouse.file_format(input) %}
    {% set relation, path = churnhouse.input_relation(input), churnhouse.quote_text(value) %}
    {% if not format and not relation %}
        {{ return(churnhouse.refuse_input(input,
            "is %r, which is neither a relation nor a file that can be read. Give ref('model'), "
            ~ "source('source', 'table'), schema.table, or a path that ends in .csv, .tsv, .parquet "
            ~ 'or .jsonl. Save a workbook as CSV.', value)) }}
    {% elif format and churnhouse.engine() != 'duckdb' %}
        {{ return(churnhouse.refuse_input(input,
            'is the file %r, and only DuckDB reads files. Load it into a table, and name that.', value)) }}
    {% elif format and not churnhouse.has_rows('glob(' ~ path ~ ')') %}
        {{ return(churnhouse.refuse_input(input,
            'is %r, but there is no such file. A relative path starts where dbt is run.', value)) }}
    {% elif input == 'conversations' and not churnhouse.conversations_are_readable() %}
        {{ return(none) }}
    {% endif %}
    {{ return(relation or churnhouse['read_' ~ format](input, path)) }}
{% endmacro %}
