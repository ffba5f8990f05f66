-- Each customer comes once, ranks run from 1 without a gap, and what is at risk never rises.
with candidates as (
    select
        *,
        count(*) over (partition by customer_id) as copy_count,
        row_number() over (partition by is_held_out order by list_rank) as place,
        coalesce(revenue_at_risk, churn_probability) as stake,
        lag(coalesce(revenue_at_risk, churn_probability))
            over (partition by is_held_out order by list_rank) as stake_ahead
    from {{ ref('int_churn__retention_candidates') }}
)

select customer_id
from candidates
where not coalesce(
    copy_count = 1
    and list_rank <= {{ setting('retention_capacity') }}
    -- NaN is larger than any number on every engine, so the bounds catch it.
    and stake between 0 and 1e18
    and (is_held_out or (list_rank = place and stake <= coalesce(stake_ahead, stake))),
    false
)
