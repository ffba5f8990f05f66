-- One row per spine row and name of an event in the year before it.
{% set horizon = setting('horizon_days') %}

with windows as (
    select
        *,
        {{ add_days('as_of_date', -horizon) }} as horizon_start_date,
        {{ add_days('as_of_date', -([365, horizon] | max)) }} as year_start_date
    from {{ ref('churn_feature_spine') }}
)

select
    windows.customer_id,
    windows.as_of_date,
    events.event_name,
    count(*) as yearly_count,
    count(case when events.event_date >= windows.horizon_start_date then 1 end) as recent_count
from windows
inner join {{ ref('stg_churn__events') }} as events
    on windows.customer_id = events.customer_id
    and windows.year_start_date <= events.event_date
    and windows.as_of_date > events.known_date
where events.event_name is not null
group by windows.customer_id, windows.as_of_date, events.event_name
