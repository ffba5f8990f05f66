{# The events, with owner_id and known_date. An anonymous event belongs to whoever last signed in on
   its device, or else to whoever signs in first, from that day on. So no later event changes it. #}
{% macro link_anonymous_events(events) -%}
    with sign_ins as (
        select anonymous_id, event_at, min(event_date) as event_date, min(customer_id) as customer_id
        from {{ events }}
        where customer_id is not null
            and drop_reason is null
            and anonymous_id in (select anonymous_id from {{ events }} where customer_id is null)
        group by anonymous_id, event_at
    ),

    successions as (
        select *, lag(customer_id) over (partition by anonymous_id order by event_at) as previous_id
        from sign_ins
    ),

    owners as (
        select
            anonymous_id,
            customer_id,
            event_date as sign_in_date,
            case when previous_id is not null then event_at end as owned_from,
            lead(event_at) over (partition by anonymous_id order by event_at) as owned_until
        from successions
        where previous_id is distinct from customer_id
    )

    select events.*, events.customer_id as owner_id, events.event_date as known_date
    from {{ events }} as events
    where events.customer_id is not null

    union all

    select
        events.*,
        owners.customer_id as owner_id,
        case
            when owners.sign_in_date > events.event_date then owners.sign_in_date
            else events.event_date
        end as known_date
    from {{ events }} as events
    left join owners
        on events.anonymous_id = owners.anonymous_id
        and (owners.owned_from is null or events.event_at >= owners.owned_from)
        and (owners.owned_until is null or events.event_at < owners.owned_until)
    where events.customer_id is null
{%- endmacro %}
