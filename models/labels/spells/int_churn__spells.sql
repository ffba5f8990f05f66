-- One row per stretch of time for which a customer stayed, under the definition of churn in use.
-- They are scored on dates from active_from_date to before active_until_date. A subscription with
-- a short lapse has a row for each side of it, with the same start, churn and return dates.
{{ config(materialized='view') }}
{% set spells = {
    'inactivity': 'int_churn__visit_spells',
    'cancel_events': 'int_churn__cancel_spells',
    'subscriptions': 'int_churn__paid_spells',
    'labels': 'int_churn__snapshot_spells',
} %}

select
    customer_id,
    start_date,
    active_from_date,
    coalesce(active_until_date, cast('9999-01-01' as date)) as active_until_date,
    churn_date,
    return_date
from {{ ref(spells[churn_definition()]) }}
