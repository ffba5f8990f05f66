{# Logs each row that the query in the call block returns. #}
{% macro announce() %}
    {% set query = caller() %}
    {% if execute %}
        {% for message in run_query(query).columns[0].values() %}
            {{ log('churnhouse: ' ~ message, info=true) }}
        {% endfor %}
    {% endif %}
{% endmacro %}


{# The hook of a gate. #}
{% macro announce_message() %}
    {% call churnhouse.announce() %}select message from {{ this }} where message is not null{% endcall %}
{% endmacro %}


{% macro announce_unused_attributes() %}
    {% set unused = churnhouse.attribute_columns('customers') | map(attribute='name')
        | reject('in', churnhouse.usable_attribute_names()) | list %}
    {% if unused %}
        {% do log(('churnhouse: these columns of churn_customers are left out, because today\'s values '
            ~ 'would give away the past: %.2000r. Date them with valid_from, or name those that never '
            ~ 'change in churn_static_attributes.') | format(unused), info=true) %}
    {% endif %}
{% endmacro %}


{% macro announce_unused_events() %}
    {% call churnhouse.announce() %}
        select case when {{ churnhouse.are_labels_dated() }}
            then 'churn_events is left out, because too few outcomes are known since it began.'
            else 'Events and subscriptions are left out, because a snapshot does not say when customers left. '
                || 'To use them, set churn_as_of_date to the day of the snapshot, with no churn_customers_to_score.'
        end
        from {{ this }}
        where not has_usable_events
            and {{ 'true' if churnhouse.setting('events') or churnhouse.setting('subscriptions') else 'false' }}
    {% endcall %}
{% endmacro %}


{% macro announce_new_texts() %}
    {% call churnhouse.announce() %}
        select {{ churnhouse.as_text('count(*)') }} || ' new texts to embed' from {{ this }}
    {% endcall %}
{% endmacro %}


{% macro announce_unused_renewal_dates() %}
    {% call churnhouse.announce() %}
        select 'renewal_date is left out, because hardly any past one was followed by a renewal. If it '
            || 'is moved on at each renewal, it gives away who left. Give each term a row of its own.'
        from {{ ref('int_churn__renewal_dates') }}
        where not is_history and (select count(renewal_date) from {{ ref('stg_churn__subscriptions') }}) > 0
    {% endcall %}
{% endmacro %}
