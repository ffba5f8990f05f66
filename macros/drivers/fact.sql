{# A field of the JSON in the causal history. #}
{% macro fact(name, type='double') -%}
    cast({{ churnhouse.nested_text({'sql': 'facts.payload', 'kind': 'text'}, [name]) }} as {{
        dbt.type_string() if type == 'text' else type }})
{%- endmacro %}
