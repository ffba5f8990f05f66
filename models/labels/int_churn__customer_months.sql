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

revenues as (
    {% if churn_definition() == 'subscriptions' %}
    select
        months.month_start_date,
        payments.customer_id,
        sum(payments.monthly_amount) as monthly_revenue
    from {{ ref('int_churn__months') }} as months
    inner join {{ ref('stg_churn__subscriptions') }} as payments
        on months.month_start_date > payments.start_date
        and months.month_start_date <= coalesce(payments.end_date, cast('9999-01-01' as date))
    group by months.month_start_date, payments.customer_id
    {% else %}
    select
        months.month_start_date,
        payments.customer_id,
        cast(sum(payments.amount) * 30.44 / greatest(
            30.44, {{ days_between('min(payments.activity_date)', 'months.month_start_date') }}
        ) as decimal(18, 2)) as monthly_revenue
    from {{ ref('int_churn__months') }} as months
    inner join {{ ref('int_churn__event_days') }} as payments
        on months.month_start_date > payments.activity_date
        and {{ add_days('months.month_start_date', -365) }} <= payments.activity_date
    where payments.payment_count + payments.refund_count > 0
    group by months.month_start_date, payments.customer_id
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
    on months.month_start_date = revenues.month_start_date
    and spells.customer_id = revenues.customer_id
