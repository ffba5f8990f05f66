-- One row per labelled customer, with their split. No rows when the history can be split by date.
with customers as (
    select
        customer_id,
        max(case when has_churned then 1 else 0 end)
        + min(case when has_churned then 1 else 0 end) as outcome_group
    from {{ ref('int_churn__labels') }}
    {% if not is_backtest() %}
    where (select count(dates.split_name) from {{ ref('int_churn__date_splits') }} as dates) = 0
    {% endif %}
    group by customer_id
)

select
    customer_id,
    -- Dealt like cards, so that each split gets its share of even a few churners.
    case mod(row_number() over (order by outcome_group, md5(customer_id)), 5)
        when 0 then 'test'
        when 1 then 'validation'
        else 'train'
    end as split_name
from customers
