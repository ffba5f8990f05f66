-- One row per outcome, tenth of the customers with that outcome, and period.
select
    habits.has_churned,
    habits.activity_tenth,
    habits.period_number,
    habits.days_before,
    habits.mean_events,
    habits.active_share,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__habits') }} as habits
cross join {{ ref('int_churn__gate') }} as gate
