-- One row per active customer.
with history as (
    select * from {{ ref('churn_score_history') }}
),

last_week as (
    select max(history.as_of_date) as as_of_date
    from history
    inner join {{ ref('int_churn__gate') }} as gate
        on history.churn_definition = gate.churn_definition
        and history.as_of_date <= {{ add_days('gate.as_of_date', -7) }}
        and history.as_of_date > {{ add_days('gate.as_of_date', -14) }}
),

earlier as (
    select history.*
    from history
    inner join last_week on history.as_of_date = last_week.as_of_date
)

select
    scores.customer_id,
    scores.churn_probability,
    scores.risk_rank,
    scores.risk_band,
    scores.top_reason,
    earlier.churn_probability as last_week_probability,
    scores.churn_probability - earlier.churn_probability as weekly_change,
    gate.model_id,
    gate.churn_definition,
    gate.as_of_date
from {{ ref('int_churn__scores') }} as scores
cross join {{ ref('int_churn__gate') }} as gate
left join earlier on scores.customer_id = earlier.customer_id
