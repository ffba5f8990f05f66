{# Refusals about an input's settings and columns. #}

{# The user's text goes in `varargs`, never in the message, so that a % in it stays text. #}
{% macro refuse_input(input, message) %}
    {{ return(churnhouse.stop('churn_' ~ input ~ ' ' ~ message | format(*varargs), input)) }}
{% endmacro %}


{% macro check_input_settings() %}
    {% set inputs = churnhouse.input_names() %}
    {% for setting in ['columns', 'csv_options'] %}
        {% for input, entries in churnhouse.setting(setting).items() %}
            {% if input not in inputs or entries is not mapping %}
                {% do churnhouse.refuse_input(setting,
                    'has the entry %r: %r. Write {input: {name: value}}, where the input is one of %s.',
                    input, entries, inputs | join(', ')) %}
            {% endif %}
        {% endfor %}
    {% endfor %}

    {% for input in inputs %}
        {% set names = churnhouse.standard_names(input) %}
        {% set has_attributes = churnhouse.input_columns()[input].has_attributes %}
        {% for name, mapped in churnhouse.mapped_names(input).items()
            if name not in names and not (has_attributes and mapped is none) %}
            {% do churnhouse.refuse_input('columns',
                'maps %r, which is no column of churn_%s. Put one of %s on the left, and your name for '
                ~ 'it on the right.', name, input, names | join(', ')) %}
        {% endfor %}
        {% for name in churnhouse.csv_options(input) %}
            {% if not modules.re.fullmatch('[a-z_]+', name | string) %}
                {% do churnhouse.refuse_input('csv_options',
                    "has %r, which is no option of DuckDB's read_csv. Correct or remove it.", name) %}
            {% elif name in ['ignore_errors', 'store_rejects', 'union_by_name', 'all_varchar'] %}
                {% do churnhouse.refuse_input('csv_options',
                    'has %s, which loses or misreads rows without a trace. Remove it, and mend the file.',
                    name) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}


{% macro refuse_missing_column(input, columns, name) %}
    {% if columns | map(attribute='name') | list == ['column0'] %}
        {% do churnhouse.refuse_input(input, 'is an empty file. Check the job that fills %r.', churnhouse.setting(input)) %}
    {% endif %}
    {% set ragged = (' If those are not its headers, the rows of %r differ in length: mend the row that '
        ~ 'is cut off, holds only spaces or has an unquoted separator.') | format(churnhouse.setting(input)) %}
    {% do churnhouse.refuse_input(input,
        'has no column %s (it has %.1000s). Set churn_columns: {%s: {%s: your_column}}.%s',
        churnhouse.candidate_names(input, name) | join(' or ') or name,
        columns | map(attribute='name') | join(', '),
        input, name, ragged if churnhouse.file_format(input) == 'csv' else '') %}
{% endmacro %}


{# The hook of a raw model. #}
{% macro check_raw(input) %}
    {% if churnhouse.is_being_read(input) %}
        {% if not churnhouse.has_rows(this) %}
            {% do churnhouse.refuse_input(input,
                'has no rows. Check the job that fills %r.', churnhouse.setting(input)) %}
        {% endif %}

        {# A misspelt JSON key reads as a column of nulls. #}
        {% for name, mapped in churnhouse.mapped_names(input).items()
            if mapped and ('.' in mapped | string or churnhouse.file_format(input) == 'json' and name != 'end_date') %}
            {% if not churnhouse.has_rows(this, name ~ ' is not null') %}
                {% do churnhouse.refuse_input(input,
                    'has no value at %r in any row. Correct or remove %s in churn_columns.', mapped, name) %}
            {% endif %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{% macro trusts_loaded_at(column) %}
    {% set is_trusted = churnhouse.setting('trust_loaded_at') %}
    {% if is_trusted and column.relation is not none and not churnhouse.has_values(column) %}
        {% do churnhouse.refuse_input('trust_loaded_at',
            'is set, but churn_events has no loaded_at. Map it in churn_columns, or remove the setting.') %}
    {% endif %}
    {{ return(is_trusted) }}
{% endmacro %}
