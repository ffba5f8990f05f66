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
where copy_count > 1
    or list_rank > {{ setting('retention_capacity') }}
    -- NaN is larger than any number on every engine, so the bounds catch it.
    or coalesce(stake, -1) not between 0 and 1e18
    or (not is_held_out and (list_rank <> place or stake > stake_ahead))
