{% macro add_days(day, days) -%}
    cast({{ dbt.dateadd('day', days, day) | trim }} as date)
{%- endmacro %}


{% macro days_between(earlier, later) -%}
    {{ dbt.datediff(earlier, later, 'day') | trim }}
{%- endmacro %}


{% macro seconds_between(earlier, later) -%}
    {{ dbt.datediff(earlier, later, 'second') | trim }}
{%- endmacro %}
