-- One row per month and spell that reaches into it. A spell that opens the month has the revenue
-- that the customer then brought in: their subscriptions, or else their spend of the past year.
{{ config(materialized='view') }}

with spells as (
    select distinct
        customer_id,
        start_date,
        churn_date,
        return_date
    from {{ ref('int_churn__spells') }}
),

openings as (
    select distinct
        spells.customer_id,
        months.month_start_date as as_of_date
    from {{ ref('int_churn__months') }} as months
    inner join spells
        on months.month_start_date > spells.start_date
        and months.month_start_date <= coalesce(spells.churn_date, cast('9999-01-01' as date))
),

revenues as (
    {% if churn_definition() == 'subscriptions' %}
    -- A month opens with the periods that covered its eve.
    select
        openings.customer_id,
        openings.as_of_date,
        sum(periods.monthly_amount) as monthly_revenue
    from openings
    inner join {{ ref('stg_churn__subscriptions') }} as periods
        on openings.customer_id = periods.customer_id
        and openings.as_of_date > periods.start_date
        and openings.as_of_date <= coalesce(periods.end_date, cast('9999-01-01' as date))
    group by openings.customer_id, openings.as_of_date
    {% else %}
    select
        customer_id,
        as_of_date,
        cast(monthly_revenue as decimal(18, 2)) as monthly_revenue
    from ({{ monthly_spends('openings') }}) as spends
    {% endif %}
)

select
    months.month_start_date,
    months.has_outage,
    spells.customer_id,
    spells.start_date < months.month_start_date as is_opening,
    coalesce(spells.churn_date < months.month_end_date, false) as has_churned,
    spells.return_date is not null as has_returned,
    case when spells.start_date < months.month_start_date then revenues.monthly_revenue end
        as monthly_revenue
from {{ ref('int_churn__months') }} as months
inner join spells
    on months.month_end_date > spells.start_date
    and months.month_start_date <= coalesce(spells.churn_date, cast('9999-01-01' as date))
left join revenues
    on months.month_start_date = revenues.as_of_date
    and spells.customer_id = revenues.customer_id
