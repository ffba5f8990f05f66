-- One row per run of days on which hardly anyone was seen: a tracking outage or a closure.
with visitors as (
    select
        activity_date,
        count(customer_id) as visitor_count
    from {{ ref('int_churn__visits') }}
    group by activity_date
),

days as (
    select
        calendar.calendar_date,
        coalesce(visitors.visitor_count, 0) <= 0.2 * avg(coalesce(visitors.visitor_count, 0)) over (
            order by calendar.calendar_date rows between 91 preceding and 1 preceding
        ) as is_quiet
    from {{ ref('int_churn__calendar') }} as calendar
    left join visitors on calendar.calendar_date = visitors.activity_date
    -- Only where events define churn can missing events spoil a label.
    where {{ is_defined_by('inactivity', 'cancel_events') }}
),

numbered as (
    select
        *,
        count(case when not is_quiet then 1 end) over (
            order by calendar_date rows between unbounded preceding and current row
        ) as run_number
    from days
),

quiet_runs as (
    select
        min(calendar_date) as start_date,
        count(*) as outage_days
    from numbered
    where is_quiet
    group by run_number
),

-- Weekends, and the weeks between monthly billing runs, come round too often to be outages.
rare_runs as (
    select
        quiet_runs.start_date,
        quiet_runs.outage_days
    from quiet_runs
    inner join quiet_runs as alike on 3 * alike.outage_days >= 2 * quiet_runs.outage_days
    cross join {{ ref('int_churn__history') }} as history
    group by quiet_runs.start_date, quiet_runs.outage_days, history.history_days
    having count(*) < greatest(3, history.history_days / 45)
)

select
    start_date,
    {{ add_days('start_date', 'outage_days') }} as end_date,
    outage_days,
    5 * outage_days >= {{ setting('horizon_days') }} as is_long
from rare_runs
