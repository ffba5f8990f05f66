-- One row per label read: typed, and with the reason to keep or drop it.
{{ config(post_hook="{{ churnhouse.check_rows('labels') }}") }}
{% set raw = raw_columns('labels') %}

with typed as (
    select
        {{ read_id(raw.customer_id) }} as customer_id,
        {{ read_boolean(raw.churned) }} as has_churned,
        {{ is_usable(raw.churned) }} as has_label
    from {{ ref('raw_churn__labels') }} as raw_rows
)

select
    customer_id,
    has_churned,
    case
        when customer_id is null then 'no_customer_id'
        when not has_label then 'no_label'
        when has_churned is null then 'unreadable_label'
        when has_churned <> max(has_churned) over (partition by customer_id) then 'conflicting_rows'
        when row_number() over (partition by customer_id, has_churned order by customer_id) > 1
            then 'duplicate'
        else 'kept'
    end as reason
from typed
