-- One row per run of a customer's visits that no long silence interrupts.
{% set days = setting('inactivity_days') %}

with visits as (
    select
        customer_id,
        activity_date,
        lag(activity_date) over (partition by customer_id order by activity_date) as previous_date,
        lead(activity_date) over (partition by customer_id order by activity_date) as next_date
    from {{ ref('int_churn__visits') }}
    -- A visit that a later sign-in revealed would give away that the customer comes back.
    where known_date = activity_date and {{ is_defined_by('inactivity') }}
),

edges as (
    select
        customer_id,
        activity_date,
        next_date,
        coalesce({{ days_between('previous_date', 'activity_date') }} > {{ days }}, true)
            as is_first,
        coalesce({{ days_between('activity_date', 'next_date') }} > {{ days }}, true) as is_last
    from visits
),

ends as (
    select
        *,
        max(case when is_first then activity_date end) over (
            partition by customer_id order by activity_date
            rows between unbounded preceding and current row
        ) as start_date
    from edges
    where is_first or is_last
)

select
    customer_id,
    start_date,
    {{ add_days('start_date', 1) }} as active_from_date,
    {{ add_days('activity_date', days + 1) }} as active_until_date,
    {{ add_days('activity_date', days) }} as churn_date,
    next_date as return_date
from ends
where is_last
