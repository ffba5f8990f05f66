{# A user's text as a string literal, whatever it holds. #}
{% macro quote_text(text) -%}
    {{ return(adapter.dispatch('churn_quote_text', 'churnhouse')(text | string)) }}
{%- endmacro %}

{% macro default__churn_quote_text(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") }}'
{%- endmacro %}

{% macro duckdb__churn_quote_text(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}


{# A user's column name as an identifier, whatever it holds. #}
{% macro quote_name(name) -%}
    {% set mark = adapter.quote('')[0] %}
    {{ return(mark ~ name | replace(mark, mark ~ mark) ~ mark) }}
{%- endmacro %}


{# Whether an expression is one of the texts. False, not null, for a null or an empty list. #}
{% macro is_one_of(expression, texts) -%}
    {%- if texts -%}
        coalesce({{ expression }} in (
            {%- for text in texts %}{{ churnhouse.quote_text(text) }}{{ ', ' if not loop.last }}{% endfor -%}
        ), false)
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}
