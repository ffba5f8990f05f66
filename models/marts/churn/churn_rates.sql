-- One row per whole month: how many of the customers that it opened with were lost in it.
-- depends_on: {{ ref('int_churn__spells') }}
{{ config(post_hook="{{ churnhouse.advise_on_comebacks() }}") }}

with counts as (
    select
        month_start_date,
        count(case when is_opening then 1 end) as opening_customers,
        count(case when not is_opening then 1 end) as joined_customers,
        count(case when is_opening and has_churned then 1 end) as churned_customers,
        count(case when not is_opening and has_churned then 1 end) as churned_joiners,
        count(case when is_opening and has_churned and has_returned then 1 end)
            as returned_customers,
        sum(monthly_revenue) as opening_revenue,
        sum(case when has_churned then monthly_revenue else 0 end) as churned_revenue,
        max(case when has_outage then 1 else 0 end) = 1 as has_outage
    from {{ ref('int_churn__customer_months') }}
    group by month_start_date
)

select
    counts.month_start_date,
    counts.opening_customers,
    counts.joined_customers,
    counts.churned_customers,
    counts.churned_joiners,
    {{ ratio('counts.churned_customers', 'counts.opening_customers') }} as churn_rate,
    counts.returned_customers,
    {{ ratio('counts.returned_customers', 'counts.churned_customers') }} as return_rate,
    cast(counts.opening_revenue as double) as opening_revenue,
    cast(
        case when counts.opening_revenue is not null then coalesce(counts.churned_revenue, 0) end
        as double
    ) as churned_revenue,
    {{ ratio('coalesce(counts.churned_revenue, 0)', 'counts.opening_revenue') }}
        as revenue_churn_rate,
    counts.has_outage,
    gate.as_of_date
from counts
cross join {{ ref('int_churn__gate') }} as gate
