{# Today's value of an undated attribute says how the past ended, so dated churn may use it only
   if the user vouches that it never changes. #}
{% macro usable_attribute_names() %}
    {% set raw = churnhouse.raw_columns('customers') %}
    {% set attributes = raw.values() | selectattr('is_attribute') | list %}
    {% set static = [] %}
    {% for name in churnhouse.setting('static_attributes') if churnhouse.is_being_read('customers') %}
        {% do static.append((churnhouse.find_column('customers', attributes, name) or churnhouse.refuse_input(
            'static_attributes', 'names %.80r, which is no attribute of churn_customers. It has %.1000r.',
            name, attributes | map(attribute='name') | list)).name) %}
    {% endfor %}
    {% if churnhouse.churn_definition() == 'labels' or churnhouse.has_values(raw.valid_from) %}
        {{ return(attributes | map(attribute='name') | list) }}
    {% endif %}
    {{ return(static) }}
{% endmacro %}


{# Whether a row of int_churn__attribute_versions is the last one from before a date. #}
{% macro is_in_force(versions, as_of_date) -%}
    (coalesce({{ versions }}.valid_from_date < {{ as_of_date }}, true)
    and coalesce({{ versions }}.replaced_date >= {{ as_of_date }}, true))
{%- endmacro %}
