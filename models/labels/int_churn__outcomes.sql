-- One row per customer and past date on which they were active: did they churn within the horizon?
select
    active.customer_id,
    active.as_of_date,
    coalesce(active.churn_date < dates.horizon_end_date, false)
    {% if churn_definition() == 'inactivity' %}
    -- The silence must last to the horizon's end, however long before the date it began.
    and coalesce(active.return_date >= dates.horizon_end_date, true)
    {% endif %}
        as has_churned
from {{ ref('int_churn__active_customers') }} as active
inner join {{ ref('int_churn__as_of_dates') }} as dates on active.as_of_date = dates.as_of_date
where dates.is_labelled
