-- One row: how far back the input that defines churn reaches, and which part of it to learn from.
{{ config(
    pre_hook="{{ churnhouse.check_definition() }}",
    post_hook="{{ churnhouse.announce_unused_events() }}",
) }}
{% set horizon = setting('horizon_days') %}

with starts as (
    select
        (select min(spells.start_date) from {{ ref('int_churn__spells') }} as spells) as spell_date,
        {{ log_start_date() }} as log_date,
        tonight.as_of_date
    from {{ ref('stg_churn__run') }} as tonight
),

bounds as (
    select
        case
            when {{ is_defined_by('inactivity', 'cancel_events') }} and log_date > spell_date
                then log_date
            else spell_date
        end as first_date,
        {{ add_days('log_date', horizon) }} as tracked_date,
        {{ add_days('as_of_date', -outcome_wait_days()) }} as last_labelled_date,
        as_of_date
    from starts
),

-- Before tracking began, every subscriber would seem never to have visited.
tracking as (
    select
        *,
        {{ is_defined_by('subscriptions') }}
        and coalesce(tracked_date > {{ add_days('first_date', 2 * horizon) }}, false) as is_late,
        {{ days_between('tracked_date', 'last_labelled_date') }} >= {{ horizon }} as is_long_enough
    from bounds
)

select
    as_of_date,
    last_labelled_date,
    {{ days_between('first_date', 'as_of_date') }} as history_days,
    {{ add_days('first_date', warm_up_days()) }} as first_usable_date,
    case
        when is_late and is_long_enough then tracked_date
        else {{ add_days('first_date', warm_up_days()) }}
    end as first_training_date,
    {{ are_labels_dated() }} and (not is_late or is_long_enough) as has_usable_events
from tracking
