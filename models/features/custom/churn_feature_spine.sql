-- One row per customer and date for which an analyst's feature model must give its features.
select
    customer_id,
    as_of_date
from {{ ref('int_churn__feature_rows') }}
union distinct
select
    customer_id,
    as_of_date
from {{ ref('int_churn__stored_probes') }}
