{# Whether a regular expression matches the whole text. #}
{% macro matches(text, pattern) -%}
    {{ adapter.dispatch('matches', 'churnhouse')(text, churnhouse.quote_text('^(' ~ pattern ~ ')$')) }}
{%- endmacro %}

{% macro default__matches(text, pattern) -%}
    regexp_like({{ text }}, {{ pattern }})
{%- endmacro %}

{% macro duckdb__matches(text, pattern) -%}
    regexp_full_match({{ text }}, {{ pattern }})
{%- endmacro %}


{# The text with every match of a regular expression removed. #}
{% macro without(text, pattern) -%}
    {{ adapter.dispatch('without', 'churnhouse')(text, churnhouse.quote_text(pattern)) }}
{%- endmacro %}

{% macro default__without(text, pattern) -%}
    regexp_replace({{ text }}, {{ pattern }}, '')
{%- endmacro %}

{% macro duckdb__without(text, pattern) -%}
    regexp_replace({{ text }}, {{ pattern }}, '', 'g')
{%- endmacro %}
