{# The most explicit word on who has left wins. Other inputs then only add features. #}
{% macro churn_definition() %}
    {% if churnhouse.setting('labels') %}
        {{ return('labels') }}
    {% elif churnhouse.setting('subscriptions') %}
        {{ return('subscriptions') }}
    {% elif churnhouse.setting('cancel_events') %}
        {{ return('cancel_events') }}
    {% endif %}
    {{ return('inactivity') }}
{% endmacro %}


{# False when churn_usage is the only input that could stand alone. The properties files repeat this
   in `enabled`, since they cannot call a macro. #}
{% macro has_churn() %}
    {% for name in ['events', 'subscriptions', 'customers', 'labels'] if churnhouse.setting(name) %}
        {{ return(true) }}
    {% endfor %}
    {{ return(not churnhouse.setting('usage')) }}
{% endmacro %}


{# Whether one of the named definitions is in use, as SQL. #}
{% macro is_defined_by() %}
    {{ return('true' if churnhouse.churn_definition() in varargs else 'false') }}
{% endmacro %}


{# Whether it is known when the labelled customers had not left yet, as SQL. Otherwise their events
   and periods would show what they did after leaving. #}
{% macro are_labels_dated() %}
    {% set is_dated = churnhouse.churn_definition() != 'labels'
        or churnhouse.setting('as_of_date') and not churnhouse.setting('customers_to_score') %}
    {{ return('true' if is_dated else 'false') }}
{% endmacro %}


{% macro definition_sentence() %}
    {% set days = churnhouse.setting('horizon_days') %}
    {{ return({
        'inactivity': 'no activity for %d days' | format(days),
        'cancel_events': 'a cancel event within %d days' | format(days),
        'subscriptions': 'a subscription that ends within %d days and does not resume within %d'
            | format(days, churnhouse.grace_days()),
        'labels': 'as given in churn_labels',
    }[churnhouse.churn_definition()]) }}
{% endmacro %}


{# The length of a label's window. A snapshot has no dates, so its outcomes are put on yesterday. #}
{% macro outcome_days() %}
    {{ return(1 if churnhouse.churn_definition() == 'labels' else churnhouse.setting('horizon_days')) }}
{% endmacro %}


{# How long after its window a label stays open, because a subscription may still resume. #}
{% macro grace_days() %}
    {{ return(churnhouse.setting('grace_days') if churnhouse.churn_definition() == 'subscriptions' else 0) }}
{% endmacro %}


{# How long after a date it is known whether a customer who was active on it has churned. #}
{% macro outcome_wait_days() %}
    {{ return(churnhouse.outcome_days() + churnhouse.grace_days()) }}
{% endmacro %}


{% macro outcome_known_date(as_of_date) -%}
    {{ churnhouse.add_days(as_of_date, churnhouse.outcome_wait_days()) }}
{%- endmacro %}


{# Until a log is a whole inactivity window old, it lacks some of the active customers. #}
{% macro warm_up_days() %}
    {{ return({'inactivity': churnhouse.setting('inactivity_days'), 'cancel_events': 1}
        .get(churnhouse.churn_definition(), 0)) }}
{% endmacro %}


{% macro defining_input() %}
    {% set definition = churnhouse.churn_definition() %}
    {{ return(definition if definition in ['labels', 'subscriptions'] else 'events') }}
{% endmacro %}
