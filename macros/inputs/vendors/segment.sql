{# The `tracks` and `pages` tables. Revenue is in each event's own table, so there is no amount. #}
{% macro segment_events() %}
    {{ return({
        'columns': {
            'customer_id': ['user_id'],
            'anonymous_id': ['anonymous_id'],
            'event_at': ['timestamp'],
            'event_name': ['event'],
            'event_id': ['message_id', 'id'],
        },
    }) }}
{% endmacro %}
