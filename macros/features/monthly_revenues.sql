{# What each customer of `rows` pays a month on its as_of_date, as `monthly_revenue`: their
   subscriptions, or else the past year's spend over the months for which they have been here. #}
{% macro monthly_revenues(rows) %}
    {% if churnhouse.setting('subscriptions') %}
    select spine.customer_id, spine.as_of_date, cast(sum(periods.monthly_amount) as double) as monthly_revenue
    from {{ rows }} as spine
    inner join {{ ref('stg_churn__subscriptions') }} as periods
        on spine.customer_id = periods.customer_id
        and spine.as_of_date >= periods.start_date
        and coalesce(spine.as_of_date < periods.end_date, true)
    group by spine.customer_id, spine.as_of_date
    {% else %}
    {{ churnhouse.monthly_spends(rows) }}
    {% endif %}
{% endmacro %}


{# The last payment lasts for the usual gap, or one who pays monthly would count double on day 31. #}
{% macro monthly_spends(rows) %}
    {% set paid_date = 'case when payments.payment_count > 0 then payments.activity_date end' %}
    {% set first_paid, last_paid = 'min(' ~ paid_date ~ ')', 'max(' ~ paid_date ~ ')' %}
    select
        spine.customer_id,
        spine.as_of_date,
        30.44 * cast(sum(payments.amount) as double) / least(365, greatest(
            30.44,
            {{ churnhouse.days_between('first_visits.first_date', 'spine.as_of_date') }},
            coalesce({{ churnhouse.days_between('first_visits.first_date', last_paid) }} + {{ churnhouse.ratio(
                churnhouse.days_between(first_paid, last_paid), 'count(distinct ' ~ paid_date ~ ') - 1') }}, 0)
        )) as monthly_revenue
    from {{ rows }} as spine
    inner join (
        select customer_id, min(activity_date) as first_date from {{ ref('int_churn__visits') }}
        group by customer_id
    ) as first_visits on spine.customer_id = first_visits.customer_id
    inner join {{ ref('int_churn__event_days') }} as payments
        on spine.customer_id = payments.customer_id
        and spine.as_of_date > payments.activity_date
        and {{ churnhouse.add_days('spine.as_of_date', -365) }} <= payments.activity_date
    where payments.payment_count + payments.refund_count > 0
    group by spine.customer_id, spine.as_of_date, first_visits.first_date
{% endmacro %}
