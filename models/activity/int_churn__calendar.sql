-- One row per day from the first event or paid period to the as-of date. A day is lost, to an
-- outage or a closure, if it has under a fifth of the visitors of most of the 13 same weekdays
-- before it. So weekends, and the days between billing runs, are not lost.
with steps as ({{ dbt.generate_series(20000) }}),

first_dates as (
    select min(activity_date) as first_date from {{ ref('int_churn__day_digests') }}
    union all
    select min(start_date) as first_date from {{ ref('stg_churn__subscriptions') }}
),

dates as (
    select
        {{ add_days('tonight.as_of_date', '1 - steps.generated_number') }} as calendar_date,
        steps.generated_number as days_back
    from {{ ref('stg_churn__as_of_date') }} as tonight
    cross join steps
),

visitors as (
    select
        activity_date,
        count(customer_id) as visitor_count
    from {{ ref('int_churn__visits') }}
    where known_date = activity_date
    group by activity_date
),

counts as (
    select
        dates.calendar_date,
        dates.days_back,
        coalesce(visitors.visitor_count, 0) as visitor_count
    from dates
    left join visitors on dates.calendar_date = visitors.activity_date
    where dates.calendar_date >= (select min(first_dates.first_date) from first_dates)
),

compared as (
    select
        counts.calendar_date,
        coalesce(avg(earlier.visitor_count), 0) as usual_visitor_count,
        counts.days_back > 1
        and count(case when earlier.visitor_count > 5 * counts.visitor_count + 2 then 1 end)
        > greatest(2, count(earlier.visitor_count) / 2) as is_lost
    from counts
    cross join steps as weeks
    left join counts as earlier
        on counts.days_back + 7 * weeks.generated_number = earlier.days_back
    where weeks.generated_number <= 13
    group by counts.calendar_date, counts.days_back, counts.visitor_count
)

select
    *,
    -- Features count time in these, or everyone would seem to have fallen silent in an outage.
    cast(count(case when not is_lost then 1 end) over (
        order by calendar_date rows between unbounded preceding and current row
    ) as integer) as day_number,
    -- On the morning of a lost day, as on any other, the last day that counts lies one back.
    1 + cast(count(case when not is_lost then 1 end) over (
        order by calendar_date rows between unbounded preceding and 1 preceding
    ) as integer) as morning_number
from compared
