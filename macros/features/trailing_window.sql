{# A whole feature model: aggregates over the rows of `relation` from the `days` days before each
   as-of date. It cannot see that date or anything later. docs/features.md has an example.

   features: a name and an aggregate for each. A customer with no rows gets what the aggregate
       gives for none: 0 from a count, and null from the others.
   time_column: a date, or a timestamp. One with no zone is in churn_time_zone.
   lag_days: ends the window this many days earlier, for a table that is loaded late. #}
{% macro trailing_window(relation, time_column, days, features, customer_column='customer_id', lag_days=0) %}
{%- if days is not integer or lag_days is not integer or days < 1 or lag_days < 0 %}
    {{ exceptions.raise_compiler_error('trailing_window needs whole numbers: days from 1, and lag_days from 0.') }}
{%- endif %}
with windowed as (
    select
        spine.customer_id as spine_customer_id,
        spine.as_of_date as spine_date,
        source_rows.*
    from {{ ref('churn_feature_spine') }} as spine
    inner join {{ relation }} as source_rows
        on spine.customer_id = trim({{ churnhouse.as_text('source_rows.' ~ customer_column) }})
    {%- set day = churnhouse.day_known(relation, time_column) %}
    where {{ day.happened }} >= {{ churnhouse.add_days('spine.as_of_date', -(days + lag_days)) }}
        and {{ day.happened }} < {{ churnhouse.add_days('spine.as_of_date', -lag_days) }}
        and {{ day.known }} < spine.as_of_date
),

{%- set aggregates %}
    {%- for name, aggregate in features.items() %}
        {{ aggregate }} as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endset %}

some_rows as (
    select spine_customer_id, spine_date, {{ aggregates }}
    from windowed
    group by spine_customer_id, spine_date
),

no_rows as (
    select {{ aggregates }}
    from windowed
    where false
)

select
    spine.customer_id,
    spine.as_of_date
    {%- for name in features %},
    case when some_rows.spine_date is null then no_rows.{{ name }} else some_rows.{{ name }} end as {{ name }}
    {%- endfor %}
from {{ ref('churn_feature_spine') }} as spine
cross join no_rows
left join some_rows
    on spine.customer_id = some_rows.spine_customer_id and spine.as_of_date = some_rows.spine_date
{% endmacro %}


{# SQL for the local day on which a row happened, and the day from which it was known. They differ
   for staged events, where a later sign-in can reveal whose an event was. #}
{% macro day_known(relation, time_column) %}
    {% set columns = churnhouse.describe(relation) if churnhouse.is_building() else [] %}
    {% set kind = (columns | selectattr('name', 'in', [time_column, time_column | lower]) | first | default({})).kind %}
    {% set time = 'source_rows.' ~ time_column %}
    {% if execute and relation.identifier == churnhouse.find_node('stg_churn__events').alias %}
        {{ return({'happened': 'source_rows.event_date', 'known': 'source_rows.known_date'}) }}
    {% endif %}
    {% set day = churnhouse.local_date(churnhouse.zoned_to_utc(time)) if kind == 'zoned_time'
        else 'cast(' ~ time ~ ' as date)' %}
    {{ return({'happened': day, 'known': day}) }}
{% endmacro %}
