{# The export API's JSON Lines, and warehouse tables. Amplitude's own event_id is only a counter. #}
{% macro amplitude_events() %}
    {{ return({
        'columns': {
            'customer_id': ['user_id'],
            'anonymous_id': ['device_id'],
            'event_at': ['event_time'],
            'event_name': ['event_type'],
            'event_id': ['$insert_id', 'insert_id'],
        },
    }) }}
{% endmacro %}
