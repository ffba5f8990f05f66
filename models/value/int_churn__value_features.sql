-- One row per customer and date to be valued, with all that the value model may know.
with spine as (
    select distinct
        valued.customer_id,
        valued.as_of_date,
        calendar.morning_number as as_of_number
    from {{ ref('int_churn__value_rows') }} as valued
    left join {{ ref('int_churn__calendar') }} as calendar
        on valued.as_of_date = calendar.calendar_date
),

days as (
    select
        spine.customer_id,
        spine.as_of_date,
        customer_days.visit_count,
        customer_days.amount,
        case when customer_days.amount > 0 then 1 else 0 end as payment_count,
        spine.as_of_number - customer_days.day_number as age_days
    from spine
    inner join {{ numbered('int_churn__customer_days') }} as customer_days
        on spine.customer_id = customer_days.customer_id
        and spine.as_of_date > customer_days.known_date
),

habits as (
    select
        customer_id,
        as_of_date,
        {% for name, column in {
            'spend': 'amount', 'payments': 'payment_count', 'visits': 'visit_count',
        }.items() %}
        {% for days in [10, 30, 60, 91, 182, 365] %}
        cast(sum(case when age_days <= {{ days }} then {{ column }} else 0 end) as double)
            as {{ name }}_{{ days }}_days,
        {% endfor %}
        cast(sum({{ column }}) as double) as {{ name }}_ever,
        {% endfor %}
        cast(max(amount) as double) as largest_payment,
        min(case when visit_count > 0 then age_days end) as days_since_last_visit,
        min(case when amount > 0 then age_days end) as days_since_last_payment,
        max(age_days) as tenure_days
    from days
    group by customer_id, as_of_date
),

periods as (
    select
        spine.customer_id,
        spine.as_of_date,
        cast(sum(case
            when coalesce(periods.end_date > spine.as_of_date, true) then periods.monthly_amount
            else 0
        end) as double) as monthly_amount,
        {{ days_between('min(periods.start_date)', 'spine.as_of_date') }} as subscribed_days,
        {{ days_between('max(periods.start_date)', 'spine.as_of_date') }} as period_age_days,
        min(case
            when renewals.is_history and periods.renewal_date >= spine.as_of_date
                and coalesce(periods.end_date > spine.as_of_date, true)
                then {{ days_between('spine.as_of_date', 'periods.renewal_date') }}
        end) as days_until_renewal
    from spine
    inner join {{ ref('stg_churn__subscriptions') }} as periods
        on spine.customer_id = periods.customer_id and spine.as_of_date >= periods.start_date
    cross join {{ ref('int_churn__renewal_dates') }} as renewals
    group by spine.customer_id, spine.as_of_date
),

spells as (
    select
        spine.customer_id,
        spine.as_of_date,
        {{ days_between('max(spells.start_date)', 'spine.as_of_date') }} as subscribed_unbroken_days
    from spine
    inner join {{ ref('int_churn__paid_spells') }} as spells
        on spine.customer_id = spells.customer_id and spine.as_of_date >= spells.start_date
    group by spine.customer_id, spine.as_of_date
),

offers as (
    select
        spine.customer_id,
        spine.as_of_date,
        count(*) as offers_made,
        count(case when offers.is_accepted and offers.closed_date < spine.as_of_date then 1 end)
            as offers_accepted,
        {{ days_between('max(offers.offered_date)', 'spine.as_of_date') }} as days_since_offer,
        {{ days_between(
            'max(case when offers.is_accepted and offers.closed_date < spine.as_of_date
                then offers.offered_date end)',
            'spine.as_of_date',
        ) }} as days_since_accepted_offer
    from spine
    inner join {{ ref('stg_churn__offers') }} as offers
        on spine.customer_id = offers.customer_id
        -- Yesterday's offer is the one whose effect is being learned.
        and spine.as_of_date > {{ add_days('offers.offered_date', 1) }}
    group by spine.customer_id, spine.as_of_date
),

attributes as (
    select
        spine.customer_id,
        spine.as_of_date,
        versions.packed_attribute
    from spine
    left join {{ ref('int_churn__attribute_versions') }} as versions
        on spine.customer_id = versions.customer_id
        -- A snapshot's attributes are today's, and would tell how past dates turned out.
        and not {{ is_defined_by('labels') }}
        and {{ is_in_force('versions', 'spine.as_of_date') }}
)

select *  -- noqa: RF02
from attributes
left join habits using (customer_id, as_of_date)
left join periods using (customer_id, as_of_date)
left join spells using (customer_id, as_of_date)
left join offers using (customer_id, as_of_date)
