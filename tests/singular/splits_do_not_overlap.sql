-- Either each split's label windows close before the next split opens, or no customer is in two.
with sampled as (
    select * from {{ ref('int_churn__training_sample') }}
    where split_name <> 'between'
),

splits as (
    select
        case split_name when 'train' then 1 when 'validation' then 2 else 3 end as split_number,
        min(as_of_date) as first_date,
        {{ add_days('max(as_of_date)', outcome_days() + grace_days()) }} as known_date
    from sampled
    group by split_name
),

overlaps_in_time as (
    select count(*) as overlap_count
    from splits as earlier
    inner join splits as later
        on earlier.split_number < later.split_number and earlier.known_date > later.first_date
)

select sampled.customer_id
from sampled
cross join overlaps_in_time
where overlaps_in_time.overlap_count > 0
group by sampled.customer_id
having min(sampled.split_name) <> max(sampled.split_name)
