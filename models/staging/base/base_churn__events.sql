-- One row per event read: typed, given to its customer, and with the reason to keep or drop it.
-- Steps that the log's columns do not call for are left out, so a plain log costs one scan.
{{ config(post_hook=[
    "{{ churnhouse.check_rows('events') }}",
    "{{ churnhouse.check_event_names() }}",
]) }}
{% set raw = raw_columns('events') %}

with typed as (
    select
        {{ read_id(raw.customer_id) }} as customer_id,
        {{ read_id(raw.anonymous_id) }} as anonymous_id,
        {{ read_id(raw.event_id) }} as event_id,
        {{ read_time(raw.event_at) }} as event_at,
        {{ read_name(raw.event_name) }} as event_name,
        {{ read_amount(raw.amount) }} as amount,
        {{ read_time(raw.loaded_at) if trusts_loaded_at(raw.loaded_at)
            else 'cast(null as timestamp)' }} as loaded_at,
        {{ is_given(raw.event_at) }} as has_time,
        {{ is_given(raw.amount) }} as has_amount
    from {{ ref('raw_churn__events') }} as raw_rows
),

corrected as (
    select
        {{ by_vendor_rule('customer_id') }} as customer_id,
        {{ by_vendor_rule('anonymous_id') }} as anonymous_id,
        {{ by_vendor_rule('amount') }} as amount,
        typed.event_id,
        typed.event_at,
        {{ local_time('typed.event_at') }} as event_local_at,
        typed.event_name,
        typed.loaded_at,
        typed.has_time,
        typed.has_amount and typed.amount is null as has_unusable_amount
    from typed
),

screened as (
    select
        *,
        cast(event_local_at as date) as event_date,
        case
            when customer_id is null and anonymous_id is null then 'no_customer_id'
            when not has_time then 'no_time'
            when event_at is null then 'unreadable_time'
            when {{ is_placeholder('event_at') }} then 'placeholder_time'
            when cast(event_local_at as date) > {{ local_today() }} then 'future_time'
        end as fault
    from corrected
),

deduplicated as (
    {% if has_values(raw.event_id) %}
    {{ mark_repeated_events('screened') }}
    {% else %}
    select
        *,
        fault as drop_reason
    from screened
    {% endif %}
),

identified as (
    {% if has_values(raw.anonymous_id) or vendor('events') %}
    {{ link_anonymous_events('deduplicated') }}
    {% else %}
    select
        *,
        customer_id as owner_id,
        event_date as known_date
    from deduplicated
    {% endif %}
)

select
    owner_id as customer_id,
    event_at,
    event_local_at,
    event_date,
    known_date,
    event_name,
    amount,
    loaded_at,
    has_unusable_amount,
    case
        when drop_reason is not null then drop_reason
        when {{ is_one_of('event_name', setting('ignored_events')) }} then 'ignored_event'
        when owner_id is null then 'never_signed_in'
        else 'kept'
    end as reason
from identified
