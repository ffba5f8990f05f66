-- One row per day of the history, for at most the last 40 years.
with steps as ({{ dbt.generate_series(14610) }})

select {{ add_days('history.as_of_date', '-steps.generated_number') }} as calendar_date
from {{ ref('int_churn__history') }} as history
inner join steps on history.history_days >= steps.generated_number
