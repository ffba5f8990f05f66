{# Whether a customer who is active in this spell on a date churns within that date's window. #}
{% macro has_churned(spell, as_of_date) -%}
    {%- set end_date = churnhouse.add_days(as_of_date, churnhouse.outcome_days()) -%}
    (coalesce({{ spell }}.churn_date < {{ end_date }}, false)
    {#- A silence must last to the window's end, however long before the date it began. #}
    {%- if churnhouse.churn_definition() == 'inactivity' %}
        and coalesce({{ spell }}.return_date >= {{ end_date }}, true)
    {%- endif %})
{%- endmacro %}
