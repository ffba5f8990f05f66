-- One row per input and reason. It waits for the checks across inputs, and is replaced only if they pass.
-- depends_on: {{ ref('stg_churn__inputs') }}
select
    counts.input_name,
    counts.reason,
    counts.row_count,
    counts.amount,
    counts.unusable_amount_count,
    dates.as_of_date
from {{ ref('stg_churn__row_counts') }} as counts
cross join {{ ref('stg_churn__as_of_date') }} as dates
