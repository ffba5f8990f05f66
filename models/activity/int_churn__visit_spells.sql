-- One row per run of a customer's visits that no long silence interrupts.
{% set days = setting('inactivity_days') %}

with visits as (
    select
        customer_id,
        visit_date,
        lag(visit_date) over (partition by customer_id order by visit_date) as previous_date,
        lead(visit_date) over (partition by customer_id order by visit_date) as next_date
    from {{ ref('int_churn__visits') }}
    -- A visit that a later sign-in revealed would give away that the customer comes back.
    where known_date = visit_date
),

edges as (
    select
        customer_id,
        visit_date,
        next_date,
        coalesce({{ days_between('previous_date', 'visit_date') }} > {{ days }}, true) as is_first,
        coalesce({{ days_between('visit_date', 'next_date') }} > {{ days }}, true) as is_last
    from visits
),

ends as (
    select
        *,
        max(case when is_first then visit_date end) over (
            partition by customer_id order by visit_date
            rows between unbounded preceding and current row
        ) as start_date
    from edges
    where is_first or is_last
)

select
    customer_id,
    start_date,
    {{ add_days('start_date', 1) }} as active_from_date,
    {{ add_days('visit_date', days + 1) }} as active_until_date,
    {{ add_days('visit_date', days) }} as churn_date,
    next_date as return_date
from ends
where is_last
