-- One row per sampled customer and tested month, with the monthly revenue that they then brought.
with tested as (
    select
        sampled.customer_id,
        sampled.as_of_date
    from {{ ref('int_churn__training_sample') }} as sampled
    inner join {{ ref('int_churn__label_dates') }} as dates on sampled.as_of_date = dates.as_of_date
    where dates.is_tested
),

revenues as ({{ monthly_revenues('tested') }})

select * from revenues
