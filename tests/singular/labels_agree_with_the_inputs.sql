-- Some of the labels are worked out again, straight from the inputs and without spells.
{% set definition = churn_definition() %}

with checked as (
    select
        customer_id,
        as_of_date,
        has_churned,
        {{ add_days('as_of_date', outcome_days()) }} as horizon_end_date
    from {{ ref('int_churn__training_sample') }}
    order by md5(customer_id), as_of_date
    limit 1000
),

churners as (
    {% if definition == 'labels' %}
    select
        checked.customer_id,
        checked.as_of_date
    from checked
    inner join {{ ref('stg_churn__labels') }} as labels on checked.customer_id = labels.customer_id
    where labels.has_churned

    {% elif definition == 'subscriptions' %}
    select
        checked.customer_id,
        checked.as_of_date
    from checked
    inner join {{ ref('stg_churn__subscriptions') }} as ending
        on checked.customer_id = ending.customer_id
        and checked.as_of_date < ending.end_date
        and checked.horizon_end_date > ending.end_date
    left join {{ ref('stg_churn__subscriptions') }} as resuming
        on ending.customer_id = resuming.customer_id
        and resuming.start_date <= {{ add_days('ending.end_date', grace_days()) }}
        and coalesce(resuming.end_date > ending.end_date, true)
    where resuming.customer_id is null

    {% else %}
    select
        checked.customer_id,
        checked.as_of_date
    from checked
    left join {{ ref('stg_churn__events') }} as events
        on checked.customer_id = events.customer_id
        and checked.as_of_date <= events.event_date
        and checked.horizon_end_date > events.event_date
        and events.known_date = events.event_date
        and events.{{ 'is_activity' if definition == 'inactivity' else 'is_cancellation' }}
    group by checked.customer_id, checked.as_of_date
    having count(events.customer_id) {{ '=' if definition == 'inactivity' else '>' }} 0
    {% endif %}
)

select checked.*
from checked
left join churners
    on checked.customer_id = churners.customer_id and checked.as_of_date = churners.as_of_date
where checked.has_churned <> (churners.customer_id is not null)
