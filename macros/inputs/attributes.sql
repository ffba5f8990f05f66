{# Keeps an attribute's column apart from the standard ones, whatever the user called it. #}
{% macro attribute_prefix() %}
    {{ return('attribute:') }}
{% endmacro %}


{# The SQL for each of an input's attributes, by name. `taken` is the SQL of its standard columns. #}
{% macro select_attributes(input, columns, taken) %}
    {% if input == 'customers_to_score' %}
        {{ return(churnhouse.select_attributes_like_customers(input, columns)) }}
    {% endif %}

    {% if churnhouse.setting(input) == churnhouse.setting('labels') %}
        {% set taken = taken + [churnhouse.locate('labels', columns, 'churned')] %}
    {% endif %}
    {% set left_out = [] %}
    {% for name, mapped in churnhouse.mapped_names(input).items() if mapped is none %}
        {% do left_out.append((churnhouse.find_column(input, columns, name | string) or {}).get('sql')) %}
    {% endfor %}
    {% set attributes, limit = {}, 1000 %}
    {% for column in columns if column.sql not in taken + left_out %}
        {% set name = column.name | trim %}
        {% if name in attributes %}
            {% do churnhouse.refuse_input(input, 'has two columns named %r. Rename one.', name) %}
        {% endif %}
        {% do attributes.update({name: column.sql}) %}
    {% endfor %}
    {% if attributes | length > limit %}
        {% do churnhouse.refuse_input(input,
            'has %d attribute columns, and the limit is %d. Leave some out.', attributes | length, limit) %}
    {% endif %}
    {{ return(attributes) }}
{% endmacro %}


{% macro select_attributes_like_customers(input, columns) %}
    {% set attributes, missing = {}, [] %}
    {% for attribute in churnhouse.attribute_columns('customers') %}
        {% set column = churnhouse.find_column(input, columns, attribute.name) %}
        {% do attributes.update({attribute.name: column.sql}) if column else missing.append(attribute.name) %}
    {% endfor %}
    {% if missing %}
        {% do churnhouse.refuse_input(input,
            'lacks columns that churn_customers has: %.500r. Add them, or remove them from churn_customers.',
            missing) %}
    {% endif %}
    {{ return(attributes) }}
{% endmacro %}


{% macro attribute_columns(input) %}
    {{ return(churnhouse.raw_columns(input).values() | selectattr('is_attribute') | list) }}
{% endmacro %}


{# A column of any type as text that means the same from any file: plain numbers, ISO dates, true
   and false. A stray value that does not fit its column's spelling stays as written. #}
{% macro read_attribute(column) -%}
    {%- set text = churnhouse.trimmed(column) -%}
    {%- set number = column.kind == 'text' and churnhouse.read_number(column, is_optional=true) -%}
    {%- set time = not number and column.kind in ['text', 'time', 'zoned_time']
        and churnhouse.read_time(column, is_optional=true) -%}
    case
        when not {{ churnhouse.is_usable(column) }} then null
        when lower({{ text }}) in ('true', 'false') then lower({{ text }})
        else coalesce({{ number or churnhouse.as_text(churnhouse.local_date(time) if time else 'null') }}, {{ text }})
    end
{%- endmacro %}
