{# A snapshot has no outcomes to wait for, so holding customers out would teach nothing. #}
{% macro holdout_share() %}
    {{ return(0 if churnhouse.churn_definition() == 'labels' else churnhouse.setting('holdout_share')) }}
{% endmacro %}


{# Every engine has the same md5, and hex digits sort as their number does. The prefix keeps this
   draw apart from the samples, which hash the bare id. #}
{% macro is_drawn_for_holdout(customer_id) -%}
    (md5('holdout:' || {{ customer_id }}) < '{{ "%08x" | format((churnhouse.holdout_share() * 16 ** 8) | int) }}')
{%- endmacro %}
