-- One row per customer and date on which they were scored. A rerun of a date replaces that date.
{{ history_table() }}

select
    scores.customer_id,
    scores.churn_probability,
    scores.risk_rank,
    scores.risk_band,
    scores.top_reason,
    gate.model_id,
    gate.churn_definition,
    1 as format_version,
    gate.as_of_date
from {{ ref('int_churn__scores') }} as scores
cross join {{ ref('int_churn__gate') }} as gate
