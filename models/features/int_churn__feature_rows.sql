-- One row per customer and date that the models read: the training sample, and tonight's customers.
{% if setting('study') == 'period_counts' %}
select distinct
    customer_id,
    as_of_date
from {{ ref('int_churn__period_study_sample') }}
{% else %}
select
    customer_id,
    as_of_date
from {{ ref('int_churn__training_sample') }}
{% endif %}
union all
select
    customer_id,
    as_of_date
from {{ ref('int_churn__active_customers') }}
