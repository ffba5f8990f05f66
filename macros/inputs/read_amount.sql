{% macro read_amount(column) -%}
    {{ churnhouse.as_amount(column.sql if column.kind in ['number', 'float'] else churnhouse.read_number(column)) }}
{%- endmacro %}


{# A text column as the text of plain numbers. With is_optional, none if it does not hold numbers. #}
{% macro read_number(column, is_optional=false) %}
    {% set text = churnhouse.trimmed(column) %}
    {% set spellings = {'.': churnhouse.plain_number(text, '.', ','), ',': churnhouse.plain_number(text, ',', '.')} %}
    {% set separator = churnhouse.csv_options(column.input).get('decimal_separator') %}
    {% set cure = "Set churn_csv_options: {%s: {decimal_separator: '.'}}, or ','." | format(column.input) %}
    {{ return(churnhouse.best_spelling(
        column,
        [spellings[separator]] if separator in spellings else spellings.values() | list,
        if_unreadable=none if is_optional else 'Write them as plain numbers, such as -1249.50.',
        if_ambiguous=cure if churnhouse.file_format(column.input) == 'csv' else none,
    )) }}
{% endmacro %}


{# `($1,249.50)` as `-1249.50`. Null unless the marks stand where this spelling puts them. #}
{% macro plain_number(text, point, thousands) -%}
    {%- set currency = '(US|[ACR])?[$]|[€£¥₹₩₽₺₪]|USD|EUR|GBP|JPY|CHF|CAD|AUD|INR|BRL|SEK|NOK|DKK|PLN|kr|zł' -%}
    {%- set bare = "replace(" ~ churnhouse.without(text, currency ~ '|%') ~ ", '−', '-')" -%}
    {%- set space = '[ \u00a0\u202f]' -%}
    {%- set group = "[" ~ thousands ~ " \u00a0\u202f'’]" -%}
    {%- set whole = '(\\d+|[1-9]\\d{0,2}(' ~ group ~ '\\d{3})+|[1-9]\\d?(,\\d\\d)+,\\d{3})' if point == '.'
        else '(\\d+|[1-9]\\d{0,2}(' ~ group ~ '\\d{3})+)' -%}
    {%- set digits = space ~ '*(' ~ whole ~ '([' ~ point ~ ']\\d*)?|[' ~ point ~ ']\\d+)' ~ space ~ '*' -%}
    {%- set unsigned = 'replace(' ~ churnhouse.without(text, '[^0-9' ~ point ~ ']') ~ ", ',', '.')" -%}
    case
        when {{ churnhouse.matches(text, '-?\\d+([' ~ point ~ ']\\d+)?([eE][+-]?\\d+)?') }}
            then replace({{ text }}, ',', '.')
        when {{ churnhouse.matches(bare, '[+]?' ~ digits) }} then {{ unsigned }}
        when {{ churnhouse.matches(bare, space ~ '*(-' ~ digits ~ '|' ~ digits ~ '-|[(]' ~ digits ~ '[)])' ~ space ~ '*') }}
            then '-' || {{ unsigned }}
    end
{%- endmacro %}
