-- No rows, until a check of churn_conversations notes its fault here.
select {{ as_text('null') }} as fault
from {{ ref('stg_churn__settings') }}
where false
