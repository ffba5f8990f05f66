{# The events model of a batch export. Until they sign in, a visitor's distinct_id is their device's. #}
{% macro posthog_events() %}
    {{ return({
        'columns': {
            'customer_id': ['distinct_id'],
            'anonymous_id': ['properties.$device_id'],
            'event_at': ['timestamp'],
            'event_name': ['event'],
            'event_id': ['uuid'],
        },
        'rules': {'customer_id': 'nullif(customer_id, anonymous_id)'},
    }) }}
{% endmacro %}
