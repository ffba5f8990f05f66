{# Whether a regular expression matches the whole text. #}
{% macro matches(text, pattern) -%}
    {{ adapter.dispatch('churn_matches', 'churnhouse')(text, churnhouse.quote_text('^(' ~ pattern ~ ')$')) }}
{%- endmacro %}

{% macro default__churn_matches(text, pattern) -%}
    regexp_like({{ text }}, {{ pattern }})
{%- endmacro %}

{% macro duckdb__churn_matches(text, pattern) -%}
    regexp_full_match({{ text }}, {{ pattern }})
{%- endmacro %}


{# The text with every match of a regular expression removed. #}
{% macro without(text, pattern) -%}
    {{ adapter.dispatch('churn_without', 'churnhouse')(text, churnhouse.quote_text(pattern)) }}
{%- endmacro %}

{% macro default__churn_without(text, pattern) -%}
    regexp_replace({{ text }}, {{ pattern }}, '')
{%- endmacro %}

{% macro duckdb__churn_without(text, pattern) -%}
    regexp_replace({{ text }}, {{ pattern }}, '', 'g')
{%- endmacro %}
