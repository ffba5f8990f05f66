-- One row per candidate model and evaluation, from the training that made tonight's champion.
select
    metrics.*,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__metrics') }} as metrics
cross join {{ ref('int_churn__gate') }} as gate
