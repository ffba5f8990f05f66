-- One row per label that the models learn from or are judged on: at most `churn_training_rows`.
{{ config(pre_hook="{{ churnhouse.check_there_is_enough_to_learn() }}") }}

with labels as (
    select
        labels.*,
        coalesce(dates.split_name, customers.split_name) as split_name
    from {{ ref('int_churn__labels') }} as labels
    left join {{ ref('int_churn__date_splits') }} as dates on labels.as_of_date = dates.as_of_date
    left join {{ ref('int_churn__customer_splits') }} as customers
        on labels.customer_id = customers.customer_id
),

classes as (
    select
        as_of_date,
        split_name,
        has_churned,
        count(*) as class_rows,
        sum(count(*)) over (partition by as_of_date, split_name) as date_rows,
        {{ ratio(setting('training_rows'), 'sum(count(*)) over ()') }} as sampled_share
    from labels
    group by as_of_date, split_name, has_churned
),

-- The rarer class may fill up to half of a date's quota, so that few churners are lost.
quotas as (
    select
        *,
        least(class_rows, floor(greatest(
            sampled_share * date_rows / 2, sampled_share * date_rows - (date_rows - class_rows)
        ))) as sampled_rows
    from classes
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
