-- One row per sampled customer and tested month, with the monthly revenue that they then brought.
select
    sampled.customer_id,
    sampled.as_of_date,
    cast(max(months.monthly_revenue) as double) as monthly_revenue
from {{ ref('int_churn__training_sample') }} as sampled
inner join {{ ref('int_churn__customer_months') }} as months
    on sampled.customer_id = months.customer_id and sampled.as_of_date = months.month_start_date
group by sampled.customer_id, sampled.as_of_date
