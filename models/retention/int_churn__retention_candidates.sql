-- One row per customer who is on tonight's list, or would be if they were not held out.
-- depends_on: {{ ref('int_churn__gate') }}
{% set assignments = stored('churn_retention_assignments') %}

with visits as (
    select
        customer_id,
        max(activity_date) as last_seen_date
    from {{ ref('int_churn__visits') }}
    group by customer_id
),

-- What they pay while they stay. Their expected revenue would count the risk a second time.
revenues as ({{ monthly_revenues(ref('int_churn__active_customers')) }}),

-- Until its outcome is known, a customer's first group holds, whatever the share has become.
open_assignments as (
    {% if assignments %}
    select
        earlier.customer_id,
        earlier.is_held_out
    from {{ assignments }} as earlier
    inner join {{ ref('int_churn__gate') }} as tonight
        on {{ outcome_known_date('earlier.as_of_date') }} > tonight.as_of_date
    where earlier.is_first
    {% else %}
    select
        {{ as_text('null') }} as customer_id,
        false as is_held_out
    {% endif %}
),

customers as (
    select
        scores.customer_id,
        scores.churn_probability,
        scores.top_reason,
        visits.last_seen_date,
        -- Null for everyone when nobody pays, which leaves the ranking to the probability.
        case
            when max(revenues.monthly_revenue) over () > 0
                then greatest(0, coalesce(revenues.monthly_revenue, 0))
        end as monthly_revenue,
        coalesce(open_assignments.is_held_out, {{ is_drawn_for_holdout('scores.customer_id') }})
            as is_held_out
    from {{ ref('int_churn__scores') }} as scores
    left join visits on scores.customer_id = visits.customer_id
    left join revenues on scores.customer_id = revenues.customer_id
    left join open_assignments on scores.customer_id = open_assignments.customer_id
    {% if setting('labels') and not setting('customers_to_score') %}
    -- A snapshot that is scored out of fold includes those who have left already.
    where scores.customer_id not in (
        select labels.customer_id from {{ ref('stg_churn__labels') }} as labels
        where labels.has_churned
    )
    {% endif %}
),

-- A rank counts only the listed customers ahead. So it does not depend on a customer's own group,
-- and both groups are chosen by one rule.
ranked as (
    select
        *,
        churn_probability * monthly_revenue as revenue_at_risk,
        1 + count(case when not is_held_out then 1 end) over (
            order by
                churn_probability * monthly_revenue desc, churn_probability desc, customer_id asc
            rows between unbounded preceding and 1 preceding
        ) as list_rank
    from customers
)

select * from ranked
{% if display_names() %}
left join ({{ display_values() }}) as shown using (customer_id)
{% endif %}
where list_rank <= {{ setting('retention_capacity') }}
