{% macro half_hour(timestamp) -%}
    floor({{ churnhouse.seconds_between("cast('1970-01-01' as timestamp)", timestamp) }} / 1800.0)
{%- endmacro %}
