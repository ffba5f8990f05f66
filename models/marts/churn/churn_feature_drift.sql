-- One row per date and feature.
{{ history_table() }}

select
    drift.feature_kind,
    drift.feature_name,
    drift.effect_size,
    drift.is_large,
    1 as format_version,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__drift') }} as drift
cross join {{ ref('int_churn__gate') }} as gate
