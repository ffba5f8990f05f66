-- One row per horizon, model and design of the period-count study, over all its test dates.
select
    horizon_days,
    model_name,
    layer_count,
    learning_rate,
    split_count,
    accuracy,
    accuracy_deviation,
    accuracy_margin,
    accuracy_gain,
    accuracy_gain_margin,
    auc,
    model_id,
    as_of_date
from {{ ref('int_churn__period_study') }}
where table_name = 'summary'
