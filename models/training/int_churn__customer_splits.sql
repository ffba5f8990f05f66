-- One row per cutoff whose history cannot be split by date, and customer labelled by then.
with customers as (
    select
        dates.cutoff_date,
        labels.customer_id,
        max(case when labels.has_churned then 1 else 0 end)
        + min(case when labels.has_churned then 1 else 0 end) as outcome_group
    from {{ ref('int_churn__labels') }} as labels
    inner join {{ ref('int_churn__date_splits') }} as dates on labels.as_of_date = dates.as_of_date
    where dates.split_name is null
    group by dates.cutoff_date, labels.customer_id
)

select
    cutoff_date,
    customer_id,
    -- Dealt like cards, so that each split gets its share of even a few churners.
    case mod(row_number() over (
        partition by cutoff_date order by outcome_group, md5(customer_id)
    ), 5)
        when 0 then 'test'
        when 1 then 'validation'
        else 'train'
    end as split_name
from customers
