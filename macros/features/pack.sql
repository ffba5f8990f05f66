{# Aggregates names and values into one text cell, which `churnhouse.learning.packed` reads.
   A customer is then one row, whatever names the data holds, and no user's text becomes SQL. #}
{% macro pack(name, value) -%}
    {{ dbt.listagg(name ~ ' || chr(30) || ' ~ churnhouse.as_text(value), 'chr(31)') | trim }}
{%- endmacro %}


{# Users' text without the two separators of `pack`. #}
{% macro packable(text) -%}
    replace(replace({{ text }}, chr(30), ' '), chr(31), ' ')
{%- endmacro %}
