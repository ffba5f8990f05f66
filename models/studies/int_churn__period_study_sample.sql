-- One row per label in a balanced set. There is a set for each date and horizon, 21 at most, and
-- together they hold at most `churn_training_rows`.
with drawn as (
    select
        *,
        row_number() over (
            partition by as_of_date, horizon_days, has_churned
            order by md5(customer_id || {{ as_text('as_of_date') }})
        ) as draw,
        count(case when has_churned then 1 end) over (partition by as_of_date, horizon_days)
            as churner_count,
        count(case when not has_churned then 1 end) over (partition by as_of_date, horizon_days)
            as stayer_count
    from {{ ref('int_churn__period_study_labels') }}
)

select
    customer_id,
    as_of_date,
    horizon_days,
    has_churned,
    is_kept_by_return,
    mod(draw, 2) = 0 as is_in_test_half
from drawn
where draw <= least(churner_count, stayer_count, {{ setting('training_rows') // (2 * 21) }})
