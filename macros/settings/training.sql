{# The most past dates that a model learns from. #}
{% macro past_date_count() %}
    {{ return(36) }}
{% endmacro %}


{% macro is_backtest() %}
    {{ return(churnhouse.setting('study') == 'backtest') }}
{% endmacro %}
