-- One row: the morning for which customers are scored.
-- depends_on: {{ ref('stg_churn__settings') }}
select
{% if setting('as_of_date') %}
    cast('{{ setting("as_of_date") }}' as date) as as_of_date
{% else %}
    {{ add_days('max(event_at)', 1) }} as as_of_date
from {{ ref('demo_churn__events') if is_demo() else "'" ~ setting('events') ~ "'" }}
{% endif %}
