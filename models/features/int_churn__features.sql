-- One row per spine row, with all that a model may know. Training and scoring both read this.
with periods as (
    select
        customer_id,
        as_of_date,
        sum(case when period_number >= 50 then event_count else 0 end) as events_last_horizon,
        sum(case when period_number >= 50 then session_count else 0 end) as sessions_last_horizon,
        {{ pack(as_text('period_number'), 'event_count') }} as period_events,
        {{ pack(as_text('period_number'), 'session_count') }} as period_sessions
    from {{ ref('int_churn__period_counts') }}
    group by customer_id, as_of_date
),

event_mix as (
    select
        customer_id,
        as_of_date,
        sum(yearly_count) as named_events_365_days,
        {{ pack(packable('event_name'), 'yearly_count') }} as yearly_events,
        {{ pack(packable('event_name'), 'recent_count') }} as recent_events
    from {{ ref('int_churn__event_mix') }}
    group by customer_id, as_of_date
)

select *
from {{ ref('churn_feature_spine') }}
left join {{ ref('int_churn__visit_features') }} using (customer_id, as_of_date)
left join {{ ref('int_churn__money_features') }} using (customer_id, as_of_date)
left join periods using (customer_id, as_of_date)
left join event_mix using (customer_id, as_of_date)
