-- One row: the morning for which customers are scored.
-- depends_on: {{ ref('stg_churn__settings') }}
{{ config(post_hook="{{ churnhouse.check_as_of_date() }}") }}

{% if setting('as_of_date') %}
select cast({{ quote_text(setting('as_of_date')) }} as date) as as_of_date
{% else %}
with last_event as (
    select max(known_date) as last_date from {{ ref('base_churn__events') }}
    where reason = 'kept'
),

last_period as (
    select max(start_date) as last_date from {{ ref('base_churn__subscriptions') }}
    where reason = 'kept' and start_date <= {{ local_today() }}
),

last_day as (
    select coalesce(last_event.last_date, last_period.last_date, {{ local_today() }}) as last_date
    from last_event
    cross join last_period
)

select least({{ add_days('last_date', 1) }}, {{ local_today() }}) as as_of_date
from last_day
{% endif %}
