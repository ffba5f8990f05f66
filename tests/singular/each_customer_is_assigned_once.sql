-- And at most once more, to the other group, after that.
select customer_id
from {{ ref('churn_retention_assignments') }}
group by customer_id
having count(case when is_first then 1 end) <> 1
    or count(distinct is_held_out) <> count(*)
    or max(case when is_first then as_of_date end)
    >= min(case when not is_first then as_of_date end)
    or max(format_version) <> 1
