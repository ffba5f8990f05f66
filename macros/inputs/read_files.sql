{# DuckDB's call for each kind of file. Text stays text, since guessed types lose digits and swap
   days with months. Jinja cannot catch DuckDB's errors, so their cure is logged beforehand. #}

{% macro read_parquet(input, path) %}
    {# Otherwise the first file's types are forced on the rest, which can round amounts. #}
    {{ return('read_parquet(' ~ path ~ ', union_by_name = true)') }}
{% endmacro %}


{% macro read_csv(input, path) %}
    {% set options = churnhouse.csv_options(input) %}
    {% do log(('churnhouse: reading churn_%s from %s in the encoding %s. If that fails, save the '
        ~ 'file as UTF-8 with one kind of line end, or set churn_csv_options: {%s: {encoding: ...}}.')
        | format(input, path, options.get('encoding', 'utf-8'), input), info=true) %}
    {% set skip = 0 if 'skip' in options else churnhouse.title_row_count(input, churnhouse.csv_call(path, options)) %}
    {{ return(churnhouse.csv_call(path, dict(options, skip=skip) if skip else options)) }}
{% endmacro %}


{# Left to guess, DuckDB can take an id such as #1001 for a comment. #}
{% macro csv_call(path, options) -%}
    {%- set defaults = {'all_varchar': true, 'header': true, 'quote': '"', 'escape': '"', 'comment': ''} -%}
    read_csv({{ path }}
    {%- for name, value in dict(defaults, **options).items() %}, {{ name }} = {{ churnhouse.duckdb_literal(value) }}{% endfor -%}
    )
{%- endmacro %}


{# A spreadsheet pads its title rows to the table's width, so they pass for the header and data. #}
{% macro title_row_count(input, rows) %}
    {% if not churnhouse.locate(input, churnhouse.describe(rows), 'customer_id') %}
        {% for row in run_query('select * from ' ~ rows ~ ' limit 20') %}
            {% set cells = [] %}
            {% for cell in row if cell %}
                {% do cells.append({'name': cell | string, 'sql': 'cell', 'kind': 'text'}) %}
            {% endfor %}
            {% if churnhouse.locate(input, cells, 'customer_id') %}
                {{ return(loop.index) }}
            {% endif %}
        {% endfor %}
    {% endif %}
    {{ return(0) }}
{% endmacro %}


{% macro read_json(input, path) %}
    {% do log(('churnhouse: reading churn_%s from %s. If its JSON is cut off or malformed, export the '
        ~ 'file again, as UTF-8.') | format(input, path), info=true) %}

    {# Only attributes need every key, and an event log is too long to parse twice. #}
    {% set columns = churnhouse.input_columns()[input] %}
    {% set keys = run_query(
        'select distinct unnest(json_keys(json)) from (select json from read_json_objects(' ~ path ~ ')'
        ~ ('' if columns.has_attributes else ' limit 100000') ~ ') order by 1'
    ).columns[0].values() %}
    {% if not keys %}
        {{ return(churnhouse.refuse_input(input, 'has no rows. Check the export that wrote %s.', path)) }}
    {% endif %}

    {% set types, seen = {}, [] %}
    {% for key in keys %}
        {% do types.update({key: 'varchar'}) %}
        {% do seen.append({'name': key, 'sql': 'key', 'kind': 'text'}) %}
    {% endfor %}
    {# An optional key may first appear beyond the sample. #}
    {% for name in columns.optional if not columns.has_attributes and not churnhouse.locate(input, seen, name) %}
        {% for candidate in churnhouse.candidate_names(input, name)[:1] %}
            {% do types.update({candidate.split('.')[0]: 'varchar'}) %}
        {% endfor %}
    {% endfor %}
    {{ return('read_json(' ~ path ~ ', columns = ' ~ churnhouse.duckdb_literal(types) ~ ')') }}
{% endmacro %}


{% macro csv_options(input) %}
    {{ return(churnhouse.setting('csv_options').get(input) or {}) }}
{% endmacro %}


{% macro duckdb_literal(value) -%}
    {%- if value is mapping -%}
        { {%- for key, item in value.items() -%}
            {{ churnhouse.quote_text(key) }}: {{ churnhouse.duckdb_literal(item) }}{{ ', ' if not loop.last }}
        {%- endfor -%} }
    {%- elif value is number -%}
        {{ value | lower }}
    {%- elif value is sequence and value is not string -%}
        [{% for item in value %}{{ churnhouse.duckdb_literal(item) }}{{ ', ' if not loop.last }}{% endfor %}]
    {%- else -%}
        {{ churnhouse.quote_text(value) }}
    {%- endif -%}
{%- endmacro %}
