{# The events, with drop_reason: their fault, or that they repeat an event_id. The earliest row with
   an id stays, so a later one never changes the past. Only ids that repeat are sorted. #}
{% macro mark_repeated_events(events) %}
    {%- set same_event -%}
        over (
            partition by {{ churnhouse.event_key() }}, fault
            order by event_at, customer_id nulls last, event_name nulls last, amount nulls last,
                anonymous_id nulls last, has_unusable_amount
        )
    {%- endset -%}
    with repeated_ids as (
        select event_id from {{ events }}
        where event_id is not null
        group by event_id
        having count(*) > 1
    )

    select events.*, events.fault as drop_reason
    from {{ events }} as events
    where not exists (select 1 from repeated_ids where repeated_ids.event_id = events.event_id)

    union all

    select
        *,
        case
            when fault is not null or row_number() {{ same_event }} = 1 then fault
            when
                {%- for name in ['event_at', 'customer_id', 'event_name', 'amount'] %}
                {{ 'and' if not loop.first }} {{ name }} is not distinct from (first_value({{ name }}) {{ same_event }})
                {%- endfor %}
                then 'duplicate'
            else 'conflicting_event_id'
        end as drop_reason
    from {{ events }}
    where event_id in (select event_id from repeated_ids)
{%- endmacro %}
