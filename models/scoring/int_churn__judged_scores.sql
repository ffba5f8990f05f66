-- One row per past score whose outcome is known, on the dates that need judging tonight.
{% set outcomes = stored('churn_score_outcomes') %}

with dates as (
    select distinct
        history.as_of_date,
        history.model_id
    from {{ ref('churn_score_history') }} as history
    inner join {{ ref('int_churn__gate') }} as gate
        on history.churn_definition = gate.churn_definition
        and {{ outcome_known_date('history.as_of_date') }} <= gate.as_of_date
    where {{ is_defined_by('inactivity', 'cancel_events', 'subscriptions') }}
    {% if outcomes and not flags.FULL_REFRESH %}
        -- Late events can still change an outcome, so a date is judged anew for two weeks.
        and (
            {{ outcome_known_date('history.as_of_date') }} > {{ add_days('gate.as_of_date', -14) }}
            or {{ as_text('history.as_of_date') }} || history.model_id not in (
                select {{ as_text('judged.as_of_date') }} || judged.model_id
                from {{ outcomes }} as judged
            )
        )
    {% endif %}
),

outages as ({{ outage_days('dates') }})

select
    history.as_of_date,
    history.model_id,
    history.churn_probability,
    history.risk_band,
    outages.outage_days > 0 as has_outage,
    case when {{ has_churned('spells', 'history.as_of_date') }} then 1 else 0 end as churned
from {{ ref('churn_score_history') }} as history
inner join outages on history.as_of_date = outages.as_of_date
inner join {{ last_spell('history') }}
