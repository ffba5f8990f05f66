-- One row per customer and past date on which they were active: did they churn within the horizon?
select
    spells.customer_id,
    dates.as_of_date,
    {{ has_churned('spells', 'dates.as_of_date') }} as has_churned
from {{ ref('int_churn__spells') }} as spells
inner join {{ ref('int_churn__as_of_dates') }} as dates
    on spells.active_from_date <= dates.as_of_date
    and spells.active_until_date > dates.as_of_date
