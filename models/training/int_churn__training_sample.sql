-- One row per label that the models learn from or are judged on: at most `churn_training_rows`.
{{ config(pre_hook="{{ churnhouse.check_there_is_enough_to_learn() }}") }}

with labels as (
    select
        labels.*,
        -- A backtest has no splits for tonight, but others for each month.
        coalesce(dates.split_name, customers.split_name, 'by_month') as split_name
    from {{ ref('int_churn__labels') }} as labels
    cross join {{ ref('stg_churn__as_of_date') }} as tonight
    left join {{ ref('int_churn__date_splits') }} as dates
        on labels.as_of_date = dates.as_of_date and tonight.as_of_date = dates.cutoff_date
    left join {{ ref('int_churn__customer_splits') }} as customers
        on labels.customer_id = customers.customer_id and tonight.as_of_date = customers.cutoff_date
),

classes as (
    select
        as_of_date,
        split_name,
        has_churned,
        count(*) as class_rows,
        sum(count(*)) over (partition by as_of_date, split_name) as date_rows,
        sum(count(*)) over () as all_rows
    from labels
    group by as_of_date, split_name, has_churned
),

label_dates as (
    select
        *,
        count(*) over () as date_count
    from {{ ref('int_churn__label_dates') }}
),

-- A backtest's further dates get further rows, and each tested month up to 20,000.
shares as (
    select
        classes.*,
        greatest(
            {{ ratio(setting('training_rows'), 'classes.all_rows') }}
            * greatest(1, {{ ratio('dates.date_count', past_date_count()) }}),
            case when dates.is_tested then {{ ratio(20000, 'dates.customer_count') }} else 0 end
        ) as sampled_share
    from classes
    inner join label_dates as dates on classes.as_of_date = dates.as_of_date
),

-- The rarer class may fill up to half of a date's quota, so that few churners are lost.
quotas as (
    select
        *,
        least(class_rows, floor(greatest(
            sampled_share * date_rows / 2, sampled_share * date_rows - (date_rows - class_rows)
        ))) as sampled_rows
    from shares
),

balanced_quotas as (
    select
        *,
        least(
            sampled_rows,
            sum(sampled_rows) over (partition by as_of_date, split_name) - sampled_rows
        ) as balanced_rows
    from quotas
),

-- A hash, unlike random(), draws the same rows on every run and engine.
drawn as (
    select
        *,
        row_number() over (
            partition by as_of_date, split_name, has_churned
            order by md5(customer_id || {{ as_text('as_of_date') }})
        ) as draw
    from labels
)

select
    drawn.customer_id,
    drawn.as_of_date,
    drawn.has_churned,
    drawn.split_name,
    {{ ratio('balanced_quotas.class_rows', 'balanced_quotas.sampled_rows') }} as sample_weight,
    drawn.draw <= balanced_quotas.balanced_rows as is_in_balanced_set
from drawn
inner join balanced_quotas
    on drawn.as_of_date = balanced_quotas.as_of_date
    and drawn.split_name = balanced_quotas.split_name
    and drawn.has_churned = balanced_quotas.has_churned
where drawn.draw <= balanced_quotas.sampled_rows
