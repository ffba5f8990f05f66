-- One row: how far back the input that defines churn reaches.
{{ config(pre_hook="{{ churnhouse.check_definition() }}") }}

with bounds as (
    select
        (select min(spells.start_date) from {{ ref('int_churn__spells') }} as spells) as first_date,
        tonight.as_of_date
    from {{ ref('stg_churn__run') }} as tonight
)

select
    first_date,
    as_of_date,
    {{ days_between('first_date', 'as_of_date') }} as history_days,
    {{ add_days('first_date', warm_up_days()) }} as first_usable_date,
    {{ add_days('as_of_date', -(outcome_days() + grace_days())) }} as last_labelled_date
from bounds
