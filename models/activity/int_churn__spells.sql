-- One row per stretch of time for which a customer stayed, under the definition of churn in use.
{% set spells = {
    'inactivity': 'int_churn__visit_spells',
} %}

select
    customer_id,
    start_date,
    active_from_date,
    active_until_date,
    churn_date,
    return_date
from {{ ref(spells[churn_definition()]) }}
