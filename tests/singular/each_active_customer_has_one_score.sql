select customer_id
from {{ ref('int_churn__active_customers') }} as active
full outer join {{ ref('int_churn__scores') }} as scores using (customer_id)
group by customer_id
having count(*) <> 1
    or count(active.as_of_date) <> 1
    or count(case when scores.churn_probability between 0 and 1 then 1 end) <> 1
