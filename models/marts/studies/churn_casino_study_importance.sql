-- One row per feature on which XGBoost splits, with the chosen settings and all customers.
select
    feature_kind,
    feature_name,
    weight,
    cover,
    gain,
    weight_rank,
    cover_rank,
    gain_rank,
    model_id,
    as_of_date
from {{ ref('int_churn__casino_study') }}
where table_name = 'importance'
