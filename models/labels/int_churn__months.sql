-- One row per calendar month whose churn is fully known.
with months as (
    select
        calendar_date as month_start_date,
        {{ add_months('calendar_date', 1) }} as month_end_date
    from {{ ref('int_churn__calendar') }}
    where day(calendar_date) = 1
        and {{ is_defined_by('inactivity', 'cancel_events', 'subscriptions') }}
)

select
    months.month_start_date,
    months.month_end_date,
    count(lost.lost_date) > 0 as has_outage
from months
inner join {{ ref('int_churn__history') }} as history
    on months.month_start_date >= history.first_usable_date
    and months.month_end_date <= {{ add_days('history.as_of_date', -grace_days()) }}
-- Silence that an outage began or prolonged counts as churn up to a whole window later.
left join {{ ref('int_churn__lost_days') }} as lost
    on months.month_end_date > lost.lost_date
    and months.month_start_date <= {{ add_days('lost.lost_date', warm_up_days()) }}
group by months.month_start_date, months.month_end_date
