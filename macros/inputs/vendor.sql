{# The adapter that churn_events_format names, or none. An adapter is a macro `<format>_events` in
   vendors/ that returns:
     columns: for each standard column, the names that the vendor's exports give it
     rules: SQL over the typed standard columns that corrects one of them (optional)
     event_key: the columns that, with event_id, tell one event from another (optional) #}
{% macro vendor(input) %}
    {% set format = churnhouse.setting('events_format') %}
    {% if input != 'events' or format == 'table' or churnhouse.is_demo() %}
        {{ return(none) }}
    {% endif %}
    {% set adapter_macro = churnhouse[format ~ '_events'] %}
    {{ return(adapter_macro() if adapter_macro is defined else none) }}
{% endmacro %}


{# A standard column under the vendor's rule. A column that the user maps is taken as it is. #}
{% macro by_vendor_rule(name) %}
    {% set rules = (churnhouse.vendor('events') or {}).get('rules', {}) %}
    {{ return(rules[name] if name in rules and name not in churnhouse.mapped_names('events') else 'typed.' ~ name) }}
{% endmacro %}


{% macro event_key() %}
    {{ return((['event_id'] + (churnhouse.vendor('events') or {}).get('event_key', [])) | join(', ')) }}
{% endmacro %}
