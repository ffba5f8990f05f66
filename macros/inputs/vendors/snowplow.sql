{# The atomic events table. derived_tstamp is corrected for a device's wrong clock. #}
{% macro snowplow_events() %}
    {{ return({
        'columns': {
            'customer_id': ['user_id'],
            'anonymous_id': ['domain_userid'],
            'event_at': ['derived_tstamp'],
            'event_name': ['event_name'],
            'event_id': ['event_id'],
        },
    }) }}
{% endmacro %}
