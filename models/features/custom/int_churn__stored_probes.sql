-- One row per value that an earlier night set aside, if the SQL that gave it is unchanged.
-- depends_on: {{ ref('raw_churn__customers') }}
{% set probes = stored('int_churn__probes') if not flags.FULL_REFRESH else none %}

{% if probes %}
select probes.*
from {{ probes }} as probes
inner join {{ ref('stg_churn__run') }} as tonight on probes.as_of_date < tonight.as_of_date
where probes.recipe = '{{ settings_digest() ~ features_digest() }}'
    and {{ is_defined_by('inactivity', 'cancel_events', 'subscriptions') }}
{% else %}
select
    {{ as_text('null') }} as customer_id,
    as_of_date,
    {{ as_text('null') }} as feature_name,
    {{ as_text('null') }} as feature_value,
    0 as event_count
from {{ ref('stg_churn__run') }}
where false
{% endif %}
