{# Refusals about an input's rows, as hooks of the base models. #}

{% macro check_rows(input) %}
    {% if churnhouse.is_being_read(input) %}
        {% call churnhouse.refuse(input) %}
            with reasons as (
                select
                    reason,
                    count(*) as row_count,
                    min(case when reason = 'conflicting_rows' then customer_id end) as conflicting_id,
                    min(case when customer_id like '%+%' and {{ churnhouse.matches('customer_id', '\\d([.,]\\d+)?[eE][+]\\d+') }}
                        then customer_id
                    end) as rounded_id
                from {{ this }}
                group by reason
            ),

            totals as (
                select
                    sum(row_count) as row_count,
                    sum(case when reason = 'kept' then row_count else 0 end) as kept_count,
                    sum(case when reason in ('no_customer_id', 'never_signed_in') then row_count end) as no_id_count,
                    sum(case when reason = 'conflicting_event_id' then row_count end) as conflict_count,
                    sum(case
                        when reason in ('no_time', 'unreadable_time', 'placeholder_time', 'future_time') then row_count
                    end) as bad_time_count,
                    min(conflicting_id) as conflicting_id,
                    min(rounded_id) as rounded_id,
                    {{ dbt.listagg("reason || ' ' || " ~ churnhouse.as_text('row_count'), "', '") }} as counts
                from reasons
            ),

            verdicts as (
                select case
                    when rounded_id is not null
                        then 'has the customer_id ' || rounded_id || ', which a spreadsheet has rounded, so '
                            || 'digits are lost. Export the ids again, as text.'
                    when conflicting_id is not null
                        then 'has rows that differ for the same customer, such as ' || left(conflicting_id, 80)
                            || '. Keep one row for each{{ ", or date them with valid_from" if input != "labels" }}.'
                    when no_id_count = row_count
                        then 'has no row with a customer_id (' || counts || '). Map the column that identifies '
                            || 'a customer with churn_columns: { {{- input }}: {customer_id: your_column}}.'
                    when bad_time_count > 0.1 * row_count
                        then 'has no usable time in over 10% of its rows (' || counts || '). Mend them, or '
                            || 'check churn_columns and churn_time_format.'
                    when conflict_count > 0.05 * row_count
                        then 'has rows that share an event_id but differ, in over 5% of its rows (' || counts
                            || '). Map event_id to a true key in churn_columns, or to null to keep every row.'
                    when kept_count = 0
                        then 'has no usable rows (' || counts || '). Mend them, or the setting that drops them.'
                end as fault
                from totals
            )

            select 'churn_{{ input }} ' || fault from verdicts
            where fault is not null
        {% endcall %}
    {% endif %}
{% endmacro %}


{% macro check_event_names() %}
    {% if churnhouse.is_being_read('events') %}
        {% set limit = 50000 %}
        {% set names = run_query(
            'select distinct event_name from ' ~ this ~ " where reason = 'kept' limit " ~ (limit + 1)
        ).columns[0].values() %}
        {% if names | length > limit %}
            {% do churnhouse.refuse_input('events',
                'has over %d distinct event names, which is the limit. Map event_name in churn_columns to '
                ~ 'the kind of event, not to a URL or an id.', limit) %}
        {% endif %}

        {% set cancel_events = churnhouse.setting('cancel_events') %}
        {% set unseen = cancel_events | reject('in', names) | list %}
        {% if unseen and unseen == cancel_events %}
            {% do churnhouse.refuse_input('cancel_events',
                'is %r, but no kept event has such a name. Spell it as churn_events does: %.500r.',
                cancel_events, names | select | sort) %}
        {% elif unseen %}
            {% do log('churnhouse: churn_cancel_events has names that match no event: %r' | format(unseen), info=true) %}
        {% endif %}

        {% if churnhouse.setting('ignored_events') %}
            {% set ignored = run_query(
                'select distinct event_name from ' ~ this ~ " where reason = 'ignored_event'"
            ).columns[0].values() %}
            {% for name in churnhouse.setting('ignored_events') if name not in ignored %}
                {% do log('churnhouse: churn_ignored_events has a name that matches no event: %r' | format(name), info=true) %}
            {% endfor %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro announce_dropped_rows() %}
    {% call churnhouse.announce() %}
        select input_name || ' rows dropped as ' || reason || ': ' || {{ churnhouse.as_text('row_count') }}
        from {{ this }}
        where reason <> 'kept'
        order by input_name, reason
    {% endcall %}
{% endmacro %}
