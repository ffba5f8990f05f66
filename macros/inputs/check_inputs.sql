{# Refusals about how the inputs fit together. #}

{% macro check_inputs() %}
    {% set inputs = ref('stg_churn__inputs') %}
    {% call churnhouse.refuse() %}
        select input_name || ' has no rows before the as-of date. Set a later churn_as_of_date.'
        from {{ inputs }}
        where row_count = 0 and input_name <> 'churn_conversations'
    {% endcall %}

    {# Next month's customers may all be new. #}
    {% for input in churnhouse.churn_inputs() if input not in ['customers_to_score', churnhouse.defining_input()] %}
        {% do churnhouse.check_ids_match(input, inputs) %}
    {% endfor %}
{% endmacro %}


{# Measured against the smaller side, since few of those with events may pay. #}
{% macro check_ids_match(input, summaries) %}
    {% set defining_name = 'churn_' ~ churnhouse.defining_input() %}
    {% call churnhouse.refuse(input) %}
        select 'churn_{{ input }} and {{ defining_name }} have almost no customer_id in common ('
            || {{ churnhouse.as_text('inputs.matched_id_count') }} || ' of ' || {{ churnhouse.as_text('inputs.id_count') }}
            || '). Look for lost zeros or prefixes, or map the same id for both in churn_columns.'
        from {{ summaries }} as inputs
        inner join {{ summaries }} as defining on defining.input_name = '{{ defining_name }}'
        where inputs.matched_id_count < 0.05 * least(inputs.id_count, defining.id_count)
            and inputs.input_name = 'churn_{{ input }}'
    {% endcall %}
{% endmacro %}


{# A stalled feed looks like every customer falling silent. The log may pause for a week, for less
   when churn itself is that quick, and for twice its usual gap when it is sparse. #}
{% macro check_events_are_current() %}
    {% set events, subscriptions = ref('stg_churn__events'), ref('base_churn__subscriptions') %}
    {% set customers, as_of_date = ref('stg_churn__customers'), ref('stg_churn__as_of_date') %}
    {% set pause_days = [3, [7, churnhouse.setting('inactivity_days') // 2] | min] | max %}
    {% if churnhouse.is_being_read('events') and churnhouse.churn_definition() != 'labels' %}
        {% call churnhouse.refuse() %}
            with days as (
                select event_date, count(*) as event_count, avg(count(*)) over () as usual_count
                from {{ events }}
                group by event_date
            ),

            -- A few events from a wrong clock, or a trickle, do not show that the feed is alive.
            event_days as (
                select
                    max(event_date) as last_date,
                    {{ churnhouse.days_between('min(event_date)', 'max(event_date)') }}
                        / nullif(count(*) - 1, 0) as usual_gap_days
                from days
                where event_count >= 0.02 * usual_count
            ),

            later_dates as (
                select 'the as-of date is ' as what, as_of_date as later_date from {{ as_of_date }}
                {% if not churnhouse.setting('as_of_date') %}
                    union all
                    select 'churn_subscriptions goes on to ' as what, max(start_date) as later_date
                    from {{ subscriptions }}
                    where reason = 'kept' and start_date <= {{ churnhouse.local_today() }}
                    union all
                    select 'churn_customers goes on to ' as what, max(valid_from_date) as later_date
                    from {{ customers }}
                    where valid_from_date <= {{ churnhouse.local_today() }}
                {% endif %}
            )

            select 'churn_events dries up after ' || {{ churnhouse.as_text('last_date') }} || ', but ' || what
                || {{ churnhouse.as_text('later_date') }} || '. Customers would look silent or be scored on old '
                || 'news. Bring the events up to date, or set churn_as_of_date to '
                || {{ churnhouse.as_text(churnhouse.add_days('last_date', 1)) }} || '.'
            from event_days
            cross join later_dates
            where {{ churnhouse.days_between('last_date', 'later_date') }} - 1
                > greatest({{ pause_days }}, 2 * coalesce(usual_gap_days, 0))
        {% endcall %}
    {% endif %}
{% endmacro %}
