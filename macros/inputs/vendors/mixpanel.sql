{# The raw export, where all but the name is under `properties`, and warehouse tables. A visitor's
   distinct_id is their device's id, with a prefix in newer projects. Mixpanel allows one
   $insert_id on events that differ in name, person or time. #}
{% macro mixpanel_events() %}
    {{ return({
        'columns': {
            'customer_id': ['distinct_id', 'properties.$user_id', 'properties.distinct_id'],
            'anonymous_id': ['device_id', 'properties.$device_id'],
            'event_at': ['time', 'properties.time'],
            'event_name': ['event', 'event_name', 'mp_event_name', 'name'],
            'event_id': ['insert_id', 'mp_insert_id', 'properties.$insert_id'],
        },
        'rules': {
            'customer_id': "case when customer_id not like '$device:%' then nullif(customer_id, anonymous_id) end",
            'anonymous_id': "case when customer_id like '$device:%' then substr(customer_id, 9) else anonymous_id end",
        },
        'event_key': ['event_name', 'event_at', 'coalesce(customer_id, anonymous_id)'],
    }) }}
{% endmacro %}
