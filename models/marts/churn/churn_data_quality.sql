-- One row per input and reason. It needs no model, so it waits only for the checks on the inputs.
select
    counts.input_name,
    counts.reason,
    counts.row_count,
    counts.amount,
    counts.unusable_amount_count,
    tonight.as_of_date
from {{ ref('stg_churn__row_counts') }} as counts
cross join {{ ref('stg_churn__run') }} as tonight
