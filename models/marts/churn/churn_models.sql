-- One row per model in the registry.
select distinct
    models.model_id,
    models.as_of_date as trained_date,
    models.model_name,
    models.auc,
    models.baseline_auc,
    models.log_loss,
    models.training_reason,
    models.tuned_settings,
    models.is_promoted,
    models.verdict,
    models.model_id = gate.model_id as is_in_use,
    gate.as_of_date
from {{ ref('churn_model_registry') }} as models
cross join {{ ref('int_churn__gate') }} as gate
