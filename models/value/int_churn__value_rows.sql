-- One row per customer and date to be valued: tonight's customers, and when training is due,
-- samples of those on past dates and of those who were made an offer.
with steps as ({{ dbt.generate_series(60) }}),

tonight as (
    select situation.*
    from {{ ref('int_churn__value_situation') }} as situation
    where (select due.is_training_due from {{ ref('int_churn__value_plan') }} as due)
),

spells as (
    {% if churn_definition() == 'labels' %}
    -- A snapshot does not say who was a customer when, so everyone counts from their first day.
    select
        customer_id,
        {{ add_days('min(first_date)', 1) }} as active_from_date,
        cast('9999-01-01' as date) as active_until_date,
        cast(null as date) as churn_date
    from (
        select
            customer_id,
            known_date as first_date
        from {{ ref('int_churn__visits') }}
        union all
        select
            customer_id,
            start_date as first_date
        from {{ ref('stg_churn__subscriptions') }}
    ) as first_dates
    where customer_id is not null
    group by customer_id
    {% else %}
    select
        spells.customer_id,
        greatest(spells.active_from_date, history.first_training_date) as active_from_date,
        spells.active_until_date,
        case when {{ is_contract() }} then spells.churn_date end as churn_date
    from {{ ref('int_churn__spells') }} as spells
    cross join {{ ref('int_churn__history') }} as history
    {% endif %}
),

-- Twice a month, back from the last date whose first month is known.
dates as (
    select {{ add_days(
        add_months('known_date', '-ceil(generated_number / 2)'), '15 * mod(generated_number, 2) - 15'
    ) }} as as_of_date
    from tonight
    cross join steps
),

-- An offer's own day may hold the purchase that prompted it, so it is judged from the next morning.
offers as (
    select
        *,
        {{ add_days('offered_date', 1) }} as as_of_date
    from {{ ref('stg_churn__offers') }}
),

offered as (
    select
        offers.customer_id,
        offers.as_of_date,
        spells.churn_date,
        offers.offer_id,
        offers.is_accepted,
        offers.closed_date
    from offers
    inner join tonight on {{ add_months('offers.as_of_date', 1) }} <= tonight.known_date
    inner join spells
        on offers.customer_id = spells.customer_id
        and offers.as_of_date >= spells.active_from_date
        and offers.as_of_date < spells.active_until_date
    where offers.is_accepted is not null
    order by md5(offers.customer_id || {{ as_text('offers.as_of_date') }} || offers.offer_id)
    limit 30000
),

unoffered as (
    select
        spells.customer_id,
        dates.as_of_date,
        spells.churn_date
    from spells
    inner join dates
        on spells.active_from_date <= dates.as_of_date
        and spells.active_until_date > dates.as_of_date
    left join offers
        on spells.customer_id = offers.customer_id and dates.as_of_date = offers.as_of_date
    where offers.customer_id is null
    order by md5(spells.customer_id || {{ as_text('dates.as_of_date') }})
    limit 50000
)

select
    *,
    true as is_past
from offered
union all
select
    *,
    null as offer_id,
    null as is_accepted,
    null as closed_date,
    true as is_past
from unoffered
union all
select
    customer_id,
    as_of_date,
    null as churn_date,
    null as offer_id,
    null as is_accepted,
    null as closed_date,
    false as is_past
from {{ ref('int_churn__active_customers') }}
where (select situation.has_revenue from {{ ref('int_churn__value_situation') }} as situation)
{% if churn_definition() == 'labels' %}
    and customer_id in (select spells.customer_id from spells)
    and customer_id not in (
        select labels.customer_id from {{ ref('stg_churn__labels') }} as labels
        where labels.has_churned
    )
{% endif %}
