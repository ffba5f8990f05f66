-- One row per customer and date that the models read: the training sample, and tonight's customers.
select
    customer_id,
    as_of_date
from {{ ref('int_churn__training_sample') }}
union all
select
    customer_id,
    as_of_date
from {{ ref('int_churn__active_customers') }}
