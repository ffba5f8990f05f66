-- One row per candidate of the casino study's random search over XGBoost's settings.
select
    candidate_number,
    settings,
    is_chosen,
    search_auc,
    auc,
    auc_deviation,
    auc_margin,
    auc_gain,
    auc_gain_margin,
    accuracy,
    accuracy_deviation,
    accuracy_margin,
    accuracy_gain,
    accuracy_gain_margin,
    model_id,
    as_of_date
from {{ ref('int_churn__casino_study') }}
where table_name = 'search'
