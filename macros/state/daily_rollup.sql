{# A model that sums events by activity_date, and on later nights redoes only the days that changed.
   The call block is the query. It gets the events of those days, and of the day before each.

   Every row carries its day's digest, so the table itself says what it was built from, even after
   a crash. A day with nothing to sum keeps one row, with no customer. #}
{% macro daily_rollup() %}
{{- churnhouse.replace_partitions('activity_date') }}
{%- set digests, events = ref('int_churn__day_digests'), ref('stg_churn__events') %}
{%- set days = churnhouse.changed_days(digests) if is_incremental() else none %}
with wanted_events as (
    select * from {{ events }}
    {%- if days is not none %}
    where {{ churnhouse.is_among('event_date', days, with_eves=true) }}
    {%- endif %}
),

sums as (
    {{ caller('wanted_events') }}
),

days as (
    select activity_date, day_digest from {{ digests }}
    {%- if days is not none %}
    where {{ churnhouse.is_among('activity_date', days) }}
    union all
    select distinct activity_date, cast(null as bigint) as day_digest
    from {{ this }}
    where {{ churnhouse.is_among('activity_date', days) }}
        and activity_date not in (select activity_date from {{ digests }})
    {%- endif %}
)

select *
from days
left join sums using (activity_date)
{% endmacro %}


{% macro changed_days(digests) %}
    {% set query %}
        select {{ churnhouse.as_text('activity_date') }}
        from {{ digests }} as tonight
        full outer join (select distinct activity_date, day_digest from {{ this }}) as earlier
            using (activity_date)
        where tonight.day_digest is distinct from earlier.day_digest
    {% endset %}
    {% set days = run_query(query).columns[0].values() | map('string') | sort %}
    {% do log('churnhouse: %s has %d changed days' | format(model.name, days | length), info=true) %}
    {{ return(days) }}
{% endmacro %}


{# Dates as literals, which lets an engine skip the files that hold none of them. #}
{% macro is_among(column, days, with_eves=false) -%}
    {%- set dates = [] -%}
    {%- for day in days -%}
        {%- set date = modules.datetime.date.fromisoformat(day) -%}
        {%- do dates.extend([date - modules.datetime.timedelta(1), date] if with_eves else [date]) -%}
    {%- endfor -%}
    {%- if dates -%}
        {{ column }} in ({% for date in dates | unique %}date '{{ date }}'{{ ', ' if not loop.last }}{% endfor %})
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}
