-- One row per as-of date and customer who had not churned by then.
-- The last two columns are hindsight. They are for labels, and never for features.
select
    spells.customer_id,
    dates.as_of_date,
    dates.is_labelled,
    spells.churn_date,
    spells.return_date
from {{ ref('int_churn__spells') }} as spells
inner join {{ ref('int_churn__as_of_dates') }} as dates
    on spells.active_from_date <= dates.as_of_date
    and spells.active_until_date > dates.as_of_date
