{# The first day of churn_events. A few earlier events from wrong clocks are no history to learn from. #}
{% macro log_start_date() -%}
    {%- set next_date = 'lead(activity_date) over (order by activity_date)' -%}
    (
        select min(activity_date)
        from (
            select activity_date, daily_count, avg(daily_count) over () as usual_count
            from (
                select activity_date, event_count / coalesce({{ churnhouse.days_between('activity_date', next_date) }}, 1) as daily_count
                from {{ ref('int_churn__day_digests') }}
            ) as days
        ) as compared
        where daily_count >= 0.02 * usual_count
    )
{%- endmacro %}
