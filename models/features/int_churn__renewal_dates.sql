-- One row: whether renewal_date tells what was known at the time. Billing systems often move it on
-- at each renewal, and then the only past dates left are those of customers who did not renew.
with passed as (
    select
        periods.customer_id,
        periods.renewal_date,
        count(spells.customer_id) > 0 as was_renewed
    from {{ ref('stg_churn__subscriptions') }} as periods
    inner join {{ ref('stg_churn__as_of_date') }} as tonight
        on periods.renewal_date < {{ add_days('tonight.as_of_date', -31) }}
    left join {{ ref('int_churn__paid_spells') }} as spells
        on periods.customer_id = spells.customer_id
        and periods.renewal_date >= spells.start_date
        and spells.active_until_date > {{ add_days('periods.renewal_date', 14) }}
    group by periods.customer_id, periods.renewal_date
)

select 10 * count(case when was_renewed then 1 end) > count(*) as is_history
from passed
