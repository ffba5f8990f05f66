{# Every var of the project, without its `churn_` prefix. docs/settings.md explains them. #}
{% macro setting_defaults() %}
    {{ return({
        'events': none,
        'subscriptions': none,
        'customers': none,
        'labels': none,
        'customers_to_score': none,

        'columns': {},
        'csv_options': {},
        'events_format': 'table',
        'time_format': none,
        'time_zone': 'UTC',
        'as_of_date': none,
        'ignored_events': [],

        'inactivity_days': 35,
        'horizon_days': var('churn_inactivity_days', none) or 35,
        'grace_days': 7,
        'cancel_events': [],
        'base_rate': none,

        'static_attributes': [],
        'feature_models': [],
        'training_rows': 120000,
    }) }}
{% endmacro %}


{% macro setting(name) %}
    {% set value = var('churn_' ~ name, none) %}
    {{ return(churnhouse.setting_defaults()[name] if value is none else value) }}
{% endmacro %}


{% macro input_names() %}
    {{ return(['events', 'subscriptions', 'customers', 'labels', 'customers_to_score']) }}
{% endmacro %}


{% macro is_demo() %}
    {% for name in churnhouse.input_names() if churnhouse.setting(name) is not none %}
        {{ return(false) }}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}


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


{# How long after its horizon a label stays open, because a subscription may still resume. #}
{% macro grace_days() %}
    {{ return(churnhouse.setting('grace_days') if churnhouse.churn_definition() == 'subscriptions' else 0) }}
{% endmacro %}


{% macro warm_up_days() %}
    {{ return(churnhouse.setting('inactivity_days') if churnhouse.churn_definition() == 'inactivity' else 1) }}
{% endmacro %}
