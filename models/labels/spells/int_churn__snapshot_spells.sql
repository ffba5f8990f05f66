-- One row per labelled customer, active yesterday, and per customer to score, active today.
-- With those made-up dates, a snapshot takes the same path as the dated definitions.
with labels as (
    select * from {{ ref('stg_churn__labels') }}
),

unlabelled as (
    select distinct customers.customer_id
    from {{ ref('stg_churn__customers') }} as customers
    left join labels on customers.customer_id = labels.customer_id
    where labels.customer_id is null and {{ is_defined_by('labels') }}
),

to_score as (
    {% if setting('customers_to_score') %}
    select customer_id from {{ ref('stg_churn__customers_to_score') }}
    {% else %}
    select customer_id from unlabelled
    union all
    select customer_id from labels
    where (select count(*) from unlabelled) = 0
    {% endif %}
),

placed as (
    select
        labels.customer_id,
        {{ add_days('tonight.as_of_date', -1) }} as start_date,
        labels.has_churned
    from labels
    cross join {{ ref('stg_churn__as_of_date') }} as tonight
    union all
    select
        to_score.customer_id,
        tonight.as_of_date as start_date,
        false as has_churned
    from to_score
    cross join {{ ref('stg_churn__as_of_date') }} as tonight
)

select
    customer_id,
    start_date,
    start_date as active_from_date,
    {{ add_days('start_date', 1) }} as active_until_date,
    case when has_churned then start_date end as churn_date,
    cast(null as date) as return_date
from placed
