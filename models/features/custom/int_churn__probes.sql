-- One row per custom feature of up to 1,000 of tonight's customers, kept for two weeks.
-- Later nights work the same values out again, to see whether they have changed.
{{ replace_partitions('day_of_fortnight') }}
{{ config(pre_hook="{{ churnhouse.forget_demo() }}") }}
-- depends_on: {{ ref('raw_churn__customers') }}

with probed as (
    select
        customer_id,
        as_of_date
    from {{ ref('int_churn__active_customers') }}
    where {{ 'true' if setting('feature_models') else 'false' }}
    order by md5(customer_id || {{ as_text('as_of_date') }})
    limit 1000
),

seen as ({{ events_before('probed') }})

select
    customer_id,
    as_of_date,
    features.feature_name,
    features.feature_value,
    seen.event_count,
    gate.model_id,
    '{{ settings_digest() ~ features_digest() }}' as recipe,
    mod({{ days_between("cast('1970-01-01' as date)", 'as_of_date') }}, 14) as day_of_fortnight
from seen
inner join {{ ref('int_churn__custom_features') }} as features using (customer_id, as_of_date)
inner join {{ ref('int_churn__gate') }} as gate using (as_of_date)
