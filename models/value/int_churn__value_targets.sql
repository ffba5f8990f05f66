-- One row per past value row and month ahead whose outcome is known. Other months are masked: those
-- that have not ended, and those of which an outage took a fifth.
with steps as ({{ dbt.generate_series(learned_months()) }}),

past_rows as (
    select distinct
        customer_id,
        as_of_date,
        churn_date
    from {{ ref('int_churn__value_rows') }}
    where is_past
),

past_dates as (
    select distinct as_of_date from past_rows
),

months as (
    select
        past_dates.as_of_date,
        cast(steps.generated_number as integer) as month_number,
        {{ add_months('past_dates.as_of_date', 'steps.generated_number - 1') }} as start_date,
        {{ add_months('past_dates.as_of_date', 'steps.generated_number') }} as end_date
    from past_dates
    cross join steps
),

known_months as (
    select
        months.as_of_date,
        months.month_number,
        months.start_date,
        months.end_date
    from months
    inner join {{ ref('int_churn__value_situation') }} as tonight
        on months.end_date <= tonight.known_date
    left join {{ ref('int_churn__lost_days') }} as lost
        on months.start_date <= lost.lost_date and months.end_date > lost.lost_date
    group by months.as_of_date, months.month_number, months.start_date, months.end_date
    having count(lost.lost_date) < 6
),

spine as (
    select
        past_rows.customer_id,
        past_rows.churn_date,
        known_months.*
    from past_rows
    inner join known_months on past_rows.as_of_date = known_months.as_of_date
),

-- Under a contract, what a customer pays after coming back is a new customer's.
happenings as (
    {% if setting('subscriptions') %}
    select
        spine.customer_id,
        spine.as_of_date,
        spine.month_number,
        periods.monthly_amount * {{ days_between(
            'greatest(periods.start_date, spine.start_date)',
            'least(coalesce(periods.end_date, spine.end_date), spine.end_date)',
        ) }} as amount,
        1 as visit_count
    from spine
    inner join {{ ref('stg_churn__subscriptions') }} as periods
        on spine.customer_id = periods.customer_id
        and spine.end_date > periods.start_date
        and spine.start_date < coalesce(periods.end_date, cast('9999-01-01' as date))
    where coalesce(periods.start_date < spine.churn_date, true)
    {% else %}
    select
        spine.customer_id,
        spine.as_of_date,
        spine.month_number,
        customer_days.amount,
        customer_days.visit_count
    from spine
    inner join {{ ref('int_churn__customer_days') }} as customer_days
        on spine.customer_id = customer_days.customer_id
        and spine.start_date <= customer_days.activity_date
        and spine.end_date > customer_days.activity_date
    where coalesce(customer_days.activity_date <= spine.churn_date, true)
    {% endif %}
),

totals as (
    select
        customer_id,
        as_of_date,
        month_number,
        sum(amount) as amount,
        max(visit_count) > 0 as is_active
    from happenings
    group by customer_id, as_of_date, month_number
)

select
    customer_id,
    as_of_date,
    month_number,
    case
        when {{ is_contract() }} then coalesce(spine.churn_date >= spine.end_date, true)
        else coalesce(totals.is_active, false)
    end as is_alive,
    case
        when {{ is_contract() }} then coalesce(spine.churn_date >= spine.start_date, true)
        else coalesce(totals.is_active, false)
    end as can_pay,
    {{ ratio(
        'coalesce(totals.amount, 0)',
        days_between('spine.start_date', 'spine.end_date') if setting('subscriptions') else 1,
    ) }} as revenue
from spine
left join totals using (customer_id, as_of_date, month_number)
