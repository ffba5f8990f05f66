-- One row per hold-out share and month of first assignment, and one for all of a share's months.
-- Shares are never pooled: a riskier time with a larger share would pass for an effect.
{% set fewest = 20 %}
{% set groups = {'listed': 'not is_held_out', 'held_out': 'is_held_out'} %}

with gate as (
    select * from {{ ref('int_churn__retention_gate') }}
),

assignments as (
    select
        assigned.*,
        {{ outcome_known_date('assigned.as_of_date') }} <= gate.as_of_date as is_mature
    from {{ ref('churn_retention_assignments') }} as assigned
    inner join gate on assigned.as_of_date <= gate.as_of_date
    where assigned.is_first and not {{ is_defined_by('labels') }}
),

outages as ({{ outage_days('assignments') }}),

outcomes as (
    select
        assignments.holdout_share,
        assignments.is_held_out,
        assignments.is_mature,
        {{ month_of('assignments.as_of_date') }} as assigned_month,
        assignments.is_mature and outages.outage_days > 0 as has_outage,
        case
            when not assignments.is_mature or spells.customer_id is null then null
            when {{ has_churned('spells', 'assignments.as_of_date') }} then 1
            else 0
        end as churned
    from assignments
    inner join outages on assignments.as_of_date = outages.as_of_date
    left join {{ last_spell('assignments') }}
),

members as (
    select
        *,
        assigned_month as cohort_month
    from outcomes
    union all
    select
        *,
        cast(null as date) as cohort_month
    from outcomes
),

cohorts as (
    select
        holdout_share,
        cohort_month,
        {% for name, is_member in groups.items() %}
        count(case when {{ is_member }} then churned end) as {{ name }}_count,
        avg(case when {{ is_member }} then cast(churned as double) end) as {{ name }}_rate,
        {% endfor %}
        count(case when not is_mature then 1 end) as waiting_count,
        count(case when is_mature and churned is null then 1 end) as missing_count,
        count(case when has_outage then 1 end) > 0 as has_outage
    from members
    group by holdout_share, cohort_month
),

screened as (
    select
        cohorts.*,
        gate.model_id,
        gate.churn_definition,
        gate.as_of_date,
        case
            when cohorts.holdout_share = 0 then 'nobody held out'
            -- A month is judged once it is whole, so that chance gets one try at its verdict.
            when {{ outcome_known_date(add_days(add_months('cohorts.cohort_month', 1), -1)) }}
                > gate.as_of_date then 'too early'
            when least(cohorts.listed_count, cohorts.held_out_count) >= {{ fewest }} then null
            when cohorts.waiting_count > 0 then 'too early'
            when cohorts.cohort_month is null and cohorts.holdout_share = {{ holdout_share() }}
                then 'too early'
            else 'too few'
        end as obstacle
    from cohorts
    cross join gate
),

-- Newcombe's interval joins those of the two rates, and holds for small counts and rates of 0 or 1.
compared as (
    select
        *,
        case when obstacle is null then held_out_rate - listed_rate end as reduction,
        sqrt(
            power({{ wilson_margin('held_out_rate', 'held_out_count', '-') }}, 2)
            + power({{ wilson_margin('listed_rate', 'listed_count', '+') }}, 2)
        ) as margin_below,
        sqrt(
            power({{ wilson_margin('held_out_rate', 'held_out_count', '+') }}, 2)
            + power({{ wilson_margin('listed_rate', 'listed_count', '-') }}, 2)
        ) as margin_above
    from screened
)

select
    coalesce(left({{ as_text('cohort_month') }}, 7), 'All months') || ', '
    || regexp_replace({{ as_text('cast(100 * holdout_share as decimal(9, 6))') }}, '[.]?0*$', '')
    || '% held out' as cohort_name,
    cohort_month,
    holdout_share,
    listed_count,
    held_out_count,
    waiting_count,
    missing_count,
    round(listed_rate, 6) as listed_churn_rate,
    round(held_out_rate, 6) as held_out_churn_rate,
    round(reduction, 6) as churn_reduction,
    round(reduction - margin_below, 6) as churn_reduction_low,
    round(reduction + margin_above, 6) as churn_reduction_high,
    case
        when obstacle is not null then obstacle
        when reduction - margin_below > 0 then 'less churn'
        when reduction + margin_above < 0 then 'more churn'
        else 'no clear difference'
    end as verdict,
    has_outage,
    model_id,
    churn_definition,
    as_of_date
from compared
