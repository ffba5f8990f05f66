-- One row: the settings in force, for Python models, which cannot read vars.
select
    {{ 'true' if is_demo() else 'false' }} as is_demo,
    '{{ churn_definition() }}' as churn_definition,
    {{ setting('inactivity_days') }} as inactivity_days,
    {{ setting('horizon_days') }} as horizon_days
