-- A label whose window, or grace, is still open could yet turn out otherwise.
select distinct labels.as_of_date
from {{ ref('int_churn__labels') }} as labels
cross join {{ ref('stg_churn__as_of_date') }} as tonight
where {{ add_days('labels.as_of_date', outcome_days() + grace_days()) }} > tonight.as_of_date
