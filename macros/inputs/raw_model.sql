{# Every row of an input under the standard column names, with values and types untouched.
   Absent columns are null. Text files are stored, so that they are parsed once. #}
{% macro raw_model(input) %}
    {{ config(
        materialized='table' if churnhouse.file_format(input) in ['csv', 'json'] else 'view',
        post_hook="{{ churnhouse.check_raw('" ~ input ~ "') }}",
    ) }}
    {# dbt finds dependencies while parsing, when the branch below is not taken. #}
    {% do ref('stg_churn__settings') %}
    {% do churnhouse.input_relation(input) %}

    {% set rows, selected = none, {} %}
    {% if churnhouse.is_being_read(input) %}
        {% do churnhouse.check_input_settings() %}
        {% set rows = churnhouse.input_rows(input) %}
        {% set selected = churnhouse.select_columns(input, churnhouse.describe(rows)) if rows else {} %}
    {% endif %}

    select
    {%- for name in churnhouse.standard_names(input) %}
        {{ selected.pop(name, none) or churnhouse.as_text('null') }} as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
    {%- for name, sql in selected.items() %},
        {{ sql }} as {{ churnhouse.quote_name(name) }}
    {%- endfor %}
    {{ 'from ' ~ rows if rows else 'limit 0' }}
{% endmacro %}


{% macro is_being_read(input) %}
    {{ return(churnhouse.is_building() and churnhouse.setting(input) is not none) }}
{% endmacro %}


{# The SQL for each column of the raw model, by its name there. #}
{% macro select_columns(input, columns) %}
    {% set standard, selected = churnhouse.input_columns()[input], {} %}
    {% for name in churnhouse.standard_names(input) %}
        {% do selected.update({name: churnhouse.locate(input, columns, name)}) %}
        {% if not selected[name] and (name in standard.required or churnhouse.mapped_names(input).get(name)) %}
            {% do churnhouse.refuse_missing_column(input, columns, name) %}
        {% endif %}
    {% endfor %}

    {% if standard.has_attributes %}
        {% for name, sql in churnhouse.select_attributes(input, columns, selected.values() | list).items() %}
            {% do selected.update({churnhouse.attribute_prefix() ~ name: sql}) %}
        {% endfor %}
    {% endif %}
    {{ return(selected) }}
{% endmacro %}


{# The columns of an input's raw model, by name, as the `read_` macros take them. #}
{% macro raw_columns(input) %}
    {% set relation, columns = ref('raw_churn__' ~ input), {} %}
    {% set found = churnhouse.describe(relation) if churnhouse.is_being_read(input) else [] %}
    {% set origin = {'input': input, 'relation': relation if found else none} %}
    {% for name in churnhouse.standard_names(input) %}
        {% set kind = found[loop.index0].kind if found else 'text' %}
        {% do columns.update({name: dict(origin, name=name, sql='raw_rows.' ~ name, kind=kind)}) %}
    {% endfor %}
    {% for column in found[columns | length:] %}
        {% set name = column.name.removeprefix(churnhouse.attribute_prefix()) %}
        {% do columns.update({column.name: dict(column, name=name, is_attribute=true, **origin)}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{% macro has_values(column) %}
    {{ return(column.relation is not none
        and churnhouse.has_rows(column.relation ~ ' as raw_rows', churnhouse.is_given(column))) }}
{% endmacro %}
