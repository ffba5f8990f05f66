-- One row per feature row and conversation that it may read: the last ten of the year before it.
with pairs as (
    select
        spine.customer_id,
        spine.as_of_date,
        conversations.text_id,
        {% if churn_definition() == 'labels' %}
        -- A snapshot does not say when customers left, so the age of their last word would.
        0 as age_days,
        {% else %}
        {{ days_between('conversations.occurred_date', 'spine.as_of_date') }} as age_days,
        {% endif %}
        conversations.occurred_at
    from {{ ref('int_churn__feature_rows') }} as spine
    inner join {{ ref('stg_churn__conversations') }} as conversations
        on spine.customer_id = conversations.customer_id
    where (select count(*) from {{ ref('stg_churn__conversation_faults') }}) = 0
        -- Like events, a log of conversations runs on after a snapshot's customers have left.
        and ({{ are_labels_dated() }} or conversations.occurred_at is null)
),

ranked as (
    select
        *,
        row_number() over (
            partition by customer_id, as_of_date order by occurred_at desc nulls last, text_id asc
        ) as recency
    from pairs
    where age_days between 1 and 365 or {{ is_defined_by('labels') }}
)

select
    customer_id,
    as_of_date,
    text_id,
    age_days
from ranked
where recency <= 10
