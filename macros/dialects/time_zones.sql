{# Times are held as timestamps with no zone, so that the session's own zone never matters. #}
{% macro plain_timestamp_type() -%}
    {{ 'timestamp' if churnhouse.engine() == 'duckdb' else 'timestamp_ntz' }}
{%- endmacro %}


{# What clocks in one zone showed when clocks in another showed this time. #}
{% macro shift_zone(time, from_zone, to_zone) -%}
    {%- if from_zone == to_zone -%}
        {{ time }}
    {%- else -%}
        {{ adapter.dispatch('churn_shift_zone', 'churnhouse')(
            time, churnhouse.quote_text(from_zone), churnhouse.quote_text(to_zone)
        ) }}
    {%- endif -%}
{%- endmacro %}

{% macro default__churn_shift_zone(time, from_zone, to_zone) -%}
    convert_timezone({{ from_zone }}, {{ to_zone }}, {{ time }})
{%- endmacro %}

{% macro duckdb__churn_shift_zone(time, from_zone, to_zone) -%}
    timezone({{ to_zone }}, timezone({{ from_zone }}, {{ time }}))
{%- endmacro %}


{# A timestamp that carries a zone, as UTC. #}
{% macro zoned_to_utc(time) -%}
    {{ adapter.dispatch('churn_zoned_to_utc', 'churnhouse')(time) }}
{%- endmacro %}

{% macro duckdb__churn_zoned_to_utc(time) -%}
    make_timestamp(epoch_us(cast({{ time }} as timestamptz)))
{%- endmacro %}

{% macro snowflake__churn_zoned_to_utc(time) -%}
    cast(convert_timezone('UTC', {{ time }}) as timestamp_ntz)
{%- endmacro %}

{% macro spark__churn_zoned_to_utc(time) -%}
    convert_timezone(current_timezone(), 'UTC', cast({{ time }} as timestamp_ntz))
{%- endmacro %}


{% macro local_time(utc_time) -%}
    {{ churnhouse.shift_zone(utc_time, 'UTC', churnhouse.setting('time_zone')) }}
{%- endmacro %}


{% macro local_date(utc_time) -%}
    cast({{ churnhouse.local_time(utc_time) }} as date)
{%- endmacro %}


{% macro local_today() -%}
    {{ churnhouse.local_date(churnhouse.zoned_to_utc('current_timestamp')) }}
{%- endmacro %}
