-- One row per candidate model and feature.
select
    importance.model_name,
    importance.feature_kind,
    importance.feature_name,
    importance.importance,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__importance') }} as importance
cross join {{ ref('int_churn__gate') }} as gate
