-- One row per day with events: their count, and a digest that changes when the day's sums might.
{{ config(post_hook="{{ churnhouse.check_last_day_is_whole() }}") }}
{% set contents = ['loaded_at', 'known_date'] if setting('trust_loaded_at') else [
    'customer_id', 'event_at', 'event_local_at', 'known_date', 'event_name', 'amount',
] %}
{% set recipe = settings_digest() ~ tojson(setting('columns')) %}
{% set rollups = ['int_churn__visits', 'int_churn__event_days', 'int_churn__slots'] %}

with days as (
    select
        event_date as activity_date,
        count(*) as event_count,
        {{ digest(contents) }} as own_digest
    from {{ ref('stg_churn__events') }}
    group by event_date
)

select
    days.activity_date,
    days.event_count,
    -- A session may run on from the day before. Other settings or other SQL change every day.
    days.own_digest + 3 * coalesce(eves.own_digest, 0)
    + {{ local_md5(recipe ~ code_digest(*rollups))[:12] | int(base=16) }} as day_digest
from days
left join days as eves on days.activity_date = {{ add_days('eves.activity_date', 1) }}
