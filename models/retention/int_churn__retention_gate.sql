-- One row. Every retention output reads it, and dbt builds it only after the tests above it pass.
{% if setting('offers') %}
-- Only the best offer comes from the value family, so without offers it is not waited for.
-- depends_on: {{ ref('int_churn__value_gate') }}
{% endif %}
{{ config(post_hook="{{ churnhouse.announce_message() }}") }}

-- Nobody worked from the list of a night that had passed before it was built.
with later_dates as (
    select max(as_of_date) as later_date from {{ ref('churn_score_history') }}
    {% if setting('as_of_date') %}
    -- A scheduler may name yesterday, when the inputs hold the first hours of today.
    {% for input, day in {'events': 'event_date', 'subscriptions': 'start_date'}.items() %}
    union all
    select {{ add_days('max(' ~ day ~ ')', -1) }} as later_date
    from {{ ref('base_churn__' ~ input) }}
    where reason = 'kept' and {{ day }} <= {{ local_today() }}
    {% endfor %}
    {% endif %}
),

tonight as (
    select
        gate.as_of_date,
        gate.model_id,
        gate.churn_definition,
        gate.as_of_date >= (select max(later_dates.later_date) from later_dates) as is_latest
    from {{ ref('int_churn__gate') }} as gate
),

candidates as (
    select count(revenue_at_risk) > 0 as has_revenue
    from {{ ref('int_churn__retention_candidates') }}
)

select
    tonight.*,
    nullif(trim(
        case
            when candidates.has_revenue then ''
            else 'The list is ranked by churn probability, since no active customer pays. '
        end
        || case
            when {{ is_defined_by('labels') }}
                then 'A snapshot has no dates, so nobody is held out and there are no results.'
            when not tonight.is_latest
                then 'The date is a past one, so its list does not count towards the results.'
            else ''
        end
    ), '') as message
from tonight
cross join candidates
