{# Refusals about what there is to learn from, and whom there is to score. #}

{% macro check_definition() %}
    {% if execute %}
        {% set definition, given = churnhouse.churn_definition(), churnhouse.given_inputs() %}
        {% if churnhouse.defining_input() not in given or definition == 'labels' and 'customers' not in given %}
            {{ exceptions.raise_compiler_error('Churn scores need churn_events, or churn_subscriptions, '
                ~ 'or churn_customers with churn_labels. Only churn_' ~ given | join(' and churn_') ~ ' is set.') }}
        {% elif definition != 'labels' and 'customers_to_score' in given %}
            {% do churnhouse.refuse_input('customers_to_score',
                'is for a snapshot. Set churn_labels too, or remove it to score everyone who is active.') %}
        {% endif %}
        {% do log('churnhouse: churn is ' ~ churnhouse.definition_sentence()
            ~ (', in the demo, whose data is simulated' if churnhouse.is_demo() else ''), info=true) %}
    {% endif %}
{% endmacro %}


{% macro check_someone_is_active() %}
    {% call churnhouse.refuse() %}
        select 'Nobody is active on ' || {{ churnhouse.as_text('as_of_date') }} || ', so there is nobody to score. '
            || 'Bring churn_{{ churnhouse.defining_input() }} up to date, or set an earlier churn_as_of_date.'
        from {{ ref('int_churn__history') }}
        where (select count(*) from {{ this }}) = 0
    {% endcall %}
{% endmacro %}


{% macro check_there_is_enough_to_learn() %}
    {% set fewest = 10 %}
    {% set input, definition = 'churn_' ~ churnhouse.defining_input(), churnhouse.churn_definition() %}
    {% set window_setting = 'churn_inactivity_days' if definition == 'inactivity' else 'churn_horizon_days' %}
    {% call churnhouse.refuse() %}
        with outcomes as (
            select
                count(distinct case when has_churned then customer_id end) as churner_count,
                count(distinct case when not has_churned then customer_id end) as stayer_count
            from {{ ref('int_churn__labels') }}
        )

        select case
            when first_usable_date > last_labelled_date
                then 'There is too little history to learn from. {{ input }} spans '
                    || {{ churnhouse.as_text('history_days') }} || ' days, and needs at least '
                    || '{{ churnhouse.warm_up_days() + churnhouse.outcome_wait_days() }}'
                    || ' before any outcome is known. Load more history, or lower {{ window_setting }}.'
            when churner_count + stayer_count = 0 and (select count(*) from {{ ref('int_churn__label_dates') }}) > 0
                then 'An outage in {{ input }} spoils every label. Load the missing days, or more history.'
            else 'There are too few of one class to learn from: ' || {{ churnhouse.as_text('churner_count') }}
                || ' customers churned and ' || {{ churnhouse.as_text('stayer_count') }} || ' stayed, where '
                || 'churn is {{ churnhouse.definition_sentence() }}. At least {{ fewest }} of each are needed. '
                || 'Load more of {{ input }}'
                || '{{ ", or change " ~ window_setting if definition != "labels" else ". An empty label is unknown, not No" }}.'
        end
        from outcomes
        cross join {{ ref('int_churn__history') }}
        where least(churner_count, stayer_count) < {{ fewest }}
            {% if not churnhouse.setting('study') %}
            and (select is_training_due from {{ ref('int_churn__plan') }})
            {% endif %}
    {% endcall %}
{% endmacro %}


{# Customers whose events are still on their way would look silent. A first build goes ahead, since
   any one-off export ends in the middle of a day, and there are no better scores to keep. So does
   a build after two short days in a row, which is a holiday or a lasting change. #}
{% macro check_last_day_is_whole() %}
    {% set short_day %}
        with steps as ({{ dbt.generate_series(30) }}),

        recent_days as (
            select
                steps.generated_number as days_back,
                mod(steps.generated_number, 7) as weekday,
                coalesce(days.event_count, 0) as event_count,
                max(days.event_count) over (partition by mod(steps.generated_number, 7)) as most_count
            from {{ ref('stg_churn__run') }} as tonight
            cross join steps
            left join {{ this }} as days
                on days.activity_date = {{ churnhouse.add_days('tonight.as_of_date', '-steps.generated_number') }}
        ),

        counts as (
            select
                weekday,
                max(case when days_back <= 2 then event_count end) as last_count,
                min(case when days_back > 2 and 5 * event_count >= most_count then event_count end) as least_count
            from recent_days
            where weekday in (1, 2)
            group by weekday
            -- A weekday that is often empty says nothing.
            having count(case when days_back > 2 and 5 * event_count >= most_count then 1 end) >= 2
        ),

        -- Events come in bunches, so a small day can fall short by chance.
        short_days as (
            select * from counts
            where last_count < least(0.65 * least_count, least_count - 5 * sqrt(least_count))
        )

        select 'The last day of churn_events looks half loaded: it has ' || {{ churnhouse.as_text('last_count') }}
            || ' events, where that weekday has lately had at least ' || {{ churnhouse.as_text('least_count') }}
            || '. Build again once it is loaded, or set churn_as_of_date to '
            || {{ churnhouse.as_text(churnhouse.add_days('as_of_date', -1)) }} || '.'
        from short_days
        cross join {{ ref('stg_churn__run') }}
        where weekday = 1 and (select count(*) from short_days) = 1
            and {{ churnhouse.is_defined_by('inactivity', 'cancel_events', 'subscriptions') }}
    {% endset %}
    {% call churnhouse.refuse() %}{{ short_day }} and as_of_date > published_date{% endcall %}
    {% call churnhouse.announce() %}{{ short_day }}{% endcall %}
{% endmacro %}
