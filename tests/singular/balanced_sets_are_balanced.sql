select
    split_name,
    as_of_date
from {{ ref('int_churn__training_sample') }}
where is_in_balanced_set
group by split_name, as_of_date
having 2 * count(case when has_churned then 1 end) <> count(*)
