{# ISO text with an offset, as UTC. Null if it is no real time. #}
{% macro parse_zoned_time(text) -%}
    {% set type = {'duckdb': 'timestamptz', 'snowflake': 'timestamp_tz'}.get(churnhouse.engine(), 'timestamp') %}
    {%- if churnhouse.engine() == 'snowflake' %}
        {#- It reads only an offset that is written as +07:00. #}
        {%- set parts = '(:[0-9.]+[+-][0-9]{2})' %}
        {%- set text = "regexp_replace(regexp_replace(%s, '%s$', '\\\\1:00'), '%s([0-9]{2})$', '\\\\1:\\\\2')"
            | format(text, parts, parts) %}
    {%- endif %}
    {{- churnhouse.zoned_to_utc('try_cast(' ~ text ~ ' as ' ~ type ~ ')') }}
{%- endmacro %}


{# Text in the first of the `strptime` formats that fits, else null. Only DuckDB has `strptime`. #}
{% macro parse_time(text, formats) -%}
    {{ adapter.dispatch('churn_parse_time', 'churnhouse')(text, formats) }}
{%- endmacro %}

{% macro default__churn_parse_time(text, formats) -%}
    cast(null as {{ churnhouse.plain_timestamp_type() }})
{%- endmacro %}

{% macro duckdb__churn_parse_time(text, formats) -%}
    try_strptime({{ text }}, {{ churnhouse.duckdb_literal(formats) }})
{%- endmacro %}


{% macro from_epoch_microseconds(number) -%}
    {{ adapter.dispatch('churn_from_epoch_microseconds', 'churnhouse')('cast(' ~ number ~ ' as bigint)') }}
{%- endmacro %}

{% macro duckdb__churn_from_epoch_microseconds(number) -%}
    make_timestamp({{ number }})
{%- endmacro %}

{% macro snowflake__churn_from_epoch_microseconds(number) -%}
    to_timestamp_ntz({{ number }}, 6)
{%- endmacro %}

{% macro spark__churn_from_epoch_microseconds(number) -%}
    {{ churnhouse.zoned_to_utc('timestamp_micros(' ~ number ~ ')') }}
{%- endmacro %}


{# A number, or its plain text, as money. Null if it is not finite or does not fit. #}
{% macro as_amount(value, is_text=false) -%}
    {#- Snowflake's try_cast takes only text, and a float's text has only ten digits. -#}
    {%- if churnhouse.engine() == 'snowflake' and not is_text -%}
        case when abs({{ value }}) < 1e14 then cast({{ value }} as decimal(18, 4)) end
    {%- else -%}
        try_cast({{ value }} as decimal(18, 4))
    {%- endif -%}
{%- endmacro %}


{# The text at a path of keys inside a column of JSON or of structs. #}
{% macro nested_text(column, keys) -%}
    {{ adapter.dispatch('churn_nested_text', 'churnhouse')(column, keys) }}
{%- endmacro %}

{% macro duckdb__churn_nested_text(column, keys) -%}
    {%- set path = churnhouse.quote_text('$."' ~ keys | join('"."') ~ '"') -%}
    json_extract_string({{ column.sql if column.kind == 'text' else 'to_json(' ~ column.sql ~ ')' }}, {{ path }})
{%- endmacro %}

{% macro snowflake__churn_nested_text(column, keys) -%}
    {%- set path = churnhouse.quote_text('"' ~ keys | join('"."') ~ '"') -%}
    json_extract_path_text({{ churnhouse.as_text(column.sql) }}, {{ path }})
{%- endmacro %}

{% macro spark__churn_nested_text(column, keys) -%}
    {%- set path = churnhouse.quote_text("$['" ~ keys | join("']['") ~ "']") -%}
    get_json_object({{ column.sql if column.kind == 'text' else 'to_json(' ~ column.sql ~ ')' }}, {{ path }})
{%- endmacro %}
