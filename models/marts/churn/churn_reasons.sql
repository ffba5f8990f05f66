-- One row per active customer and reason, for up to three reasons.
select
    reasons.customer_id,
    reasons.reason_rank,
    reasons.feature_kind,
    reasons.feature_name,
    reasons.feature_value,
    reasons.contribution,
    reasons.sentence,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__scored_reasons') }} as reasons
cross join {{ ref('int_churn__gate') }} as gate
