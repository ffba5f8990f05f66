-- One row per candidate model and tenth of the test rows.
select
    lift.model_name,
    lift.decile,
    lift.predicted_rate,
    lift.observed_rate,
    lift.lift,
    lift.cumulative_share,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__lift') }} as lift
cross join {{ ref('int_churn__gate') }} as gate
