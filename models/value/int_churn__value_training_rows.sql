-- One row per past value row with a known month: its features, its offer and its targets.
{{ config(materialized='view') }}

with targets as (
    select
        customer_id,
        as_of_date,
        {{ pack(as_text('month_number'), 'cast(revenue as decimal(28, 4))') }} as packed_revenue,
        {{ pack(
            as_text('month_number'), 'case when is_alive then 3 when can_pay then 2 else 1 end'
        ) }} as packed_state
    from {{ ref('int_churn__value_targets') }}
    group by customer_id, as_of_date
),

next_visits as (
    select
        targets.customer_id,
        targets.as_of_date,
        {{ days_between('targets.as_of_date', 'min(customer_days.activity_date)') }}
            as days_to_next_visit
    from targets
    inner join {{ ref('int_churn__customer_days') }} as customer_days
        on targets.customer_id = customer_days.customer_id
        and targets.as_of_date <= customer_days.activity_date
    where customer_days.visit_count > 0
    group by targets.customer_id, targets.as_of_date
)

select
    features.*,
    valued.offer_id,
    valued.is_accepted,
    {{ days_between('as_of_date', 'valued.closed_date') }} as days_to_answer,
    targets.packed_revenue,
    targets.packed_state,
    next_visits.days_to_next_visit
from {{ ref('int_churn__value_rows') }} as valued
inner join targets using (customer_id, as_of_date)
inner join {{ ref('int_churn__value_features') }} as features using (customer_id, as_of_date)
left join next_visits using (customer_id, as_of_date)
