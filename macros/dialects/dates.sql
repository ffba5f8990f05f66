{# On Spark, dbt's own macros go through the session's time zone, and drop fractions of a second. #}

{% macro add_days(day, days) -%}
    {{ adapter.dispatch('churn_add_days', 'churnhouse')(day, days) }}
{%- endmacro %}

{% macro default__churn_add_days(day, days) -%}
    cast({{ dbt.dateadd('day', 'cast(' ~ days ~ ' as integer)', day) | trim }} as date)
{%- endmacro %}

{% macro spark__churn_add_days(day, days) -%}
    date_add({{ day }}, cast({{ days }} as integer))
{%- endmacro %}


{# The same day of a later month, or that month's last. #}
{% macro add_months(day, months) -%}
    {%- set count = 'cast(' ~ months ~ ' as integer)' -%}
    {%- if churnhouse.engine() == 'spark' -%}
        add_months({{ day }}, {{ count }})
    {%- else -%}
        {#- Snowflake's own add_months takes 29 February to 31 March. -#}
        cast({{ dbt.dateadd('month', count, day) | trim }} as date)
    {%- endif -%}
{%- endmacro %}


{% macro month_of(day) -%}
    cast(date_trunc('month', {{ day }}) as date)
{%- endmacro %}


{% macro days_between(earlier, later) -%}
    {{ adapter.dispatch('churn_units_between', 'churnhouse')(earlier, later, 'day') }}
{%- endmacro %}

{% macro seconds_between(earlier, later) -%}
    {{ adapter.dispatch('churn_units_between', 'churnhouse')(earlier, later, 'second') }}
{%- endmacro %}

{% macro default__churn_units_between(earlier, later, unit) -%}
    {{ dbt.datediff(earlier, later, unit) | trim }}
{%- endmacro %}

{% macro spark__churn_units_between(earlier, later, unit) -%}
    {%- if unit == 'day' -%}
        datediff({{ later }}, {{ earlier }})
    {%- else -%}
        timestampdiff({{ unit }}, {{ earlier }}, {{ later }})
    {%- endif -%}
{%- endmacro %}
