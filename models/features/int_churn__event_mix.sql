-- One row per feature row with named events in the year before it: how many of each name.
{% set horizon = setting('horizon_days') %}

with windows as (
    select
        *,
        {{ add_days('as_of_date', -horizon) }} as horizon_start_date,
        {{ add_days('as_of_date', -([365, horizon] | max)) }} as year_start_date
    from {{ ref('int_churn__feature_rows') }}
),

counts as (
    select
        windows.customer_id,
        windows.as_of_date,
        event_days.event_name,
        sum(event_days.event_count) as yearly_count,
        sum(case
            when event_days.activity_date >= windows.horizon_start_date then event_days.event_count
        end) as recent_count
    from windows
    inner join {{ ref('int_churn__event_days') }} as event_days
        on windows.customer_id = event_days.customer_id
        and windows.year_start_date <= event_days.activity_date
        and windows.as_of_date > event_days.known_date
    where event_days.event_name is not null
    group by windows.customer_id, windows.as_of_date, event_days.event_name
)

select
    customer_id,
    as_of_date,
    cast(sum(yearly_count) as bigint) as named_events_365_days,
    {{ pack(packable('event_name'), 'yearly_count') }} as yearly_events,
    {{ pack(packable('event_name'), 'recent_count') }} as recent_events
from counts
group by customer_id, as_of_date
