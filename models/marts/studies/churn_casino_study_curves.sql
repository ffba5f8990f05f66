-- One row per number of trees and split, for the chosen settings at a learning rate of 0.02.
select
    tree_count,
    split_name,
    auc,
    error_rate,
    log_loss,
    model_id,
    as_of_date
from {{ ref('int_churn__casino_study') }}
where table_name = 'curves'
