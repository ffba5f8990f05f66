-- One row per row of usage, or per customer and month of events. Measures are in order of name.
-- A month that has not ended, or that the log joins late, is dropped.
{{ config(materialized='view' if setting('usage') else 'table') }}
{% set measures = driver_measures() %}

{% if setting('usage') %}
select
    given.customer_id,
    {% for measure in measures %}
    given.{{ measure.sql }} as measure_{{ loop.index }},
    {% endfor %}
    given.usage_month,
    case
        when given.reason = 'kept' and given.usage_month >= {{ month_of('tonight.as_of_date') }}
            then 'after_as_of_date'
        else given.reason
    end as reason
from {{ ref('base_churn__usage') }} as given
cross join {{ ref('stg_churn__as_of_date') }} as tonight

{% else %}
with events as (
    select
        *,
        {{ month_of('event_date') }} as usage_month
    from {{ ref('stg_churn__events') }}
    -- A later sign-in must not change a month that has been learned from.
    where {{ month_of('known_date') }} = {{ month_of('event_date') }}
),

totals as (
    select
        {% for measure in measures %}
        cast({{ measure.sql }} as double) as measure_{{ loop.index }},
        {% endfor %}
        customer_id,
        usage_month
    from events
    group by customer_id, usage_month
),

-- The first month of a customer's silence is a month of zeros.
spine as (
    select
        customer_id,
        usage_month
    from totals
    union distinct
    select
        customer_id,
        {{ add_months('usage_month', 1) }} as usage_month
    from totals
)

select
    {% for measure in measures %}
    coalesce(totals.measure_{{ loop.index }}, 0) as measure_{{ loop.index }},
    {% endfor %}
    customer_id,
    usage_month,
    'kept' as reason
from spine
left join totals using (customer_id, usage_month)
where usage_month
    < (select {{ month_of('dates.as_of_date') }} from {{ ref('stg_churn__run') }} as dates)
    -- The log's first month has no silent customers yet, and would look unlike the rest.
    and usage_month >= {{ add_months(log_start_date(), 1) }}
{% endif %}
