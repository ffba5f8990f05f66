-- One row per horizon, test date, model and design of the period-count study.
select
    horizon_days,
    model_name,
    layer_count,
    learning_rate,
    test_date,
    is_chosen,
    training_row_count,
    test_row_count,
    validation_accuracy,
    accuracy,
    auc,
    model_id,
    as_of_date
from {{ ref('int_churn__period_study') }}
where table_name = 'runs'
