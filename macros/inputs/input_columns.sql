{# The standard columns of each input. With `has_attributes`, all other columns are kept too. #}
{% macro input_columns() %}
    {% set customers = {'required': ['customer_id'], 'optional': ['valid_from'], 'has_attributes': true} %}
    {{ return({
        'events': {
            'required': ['customer_id', 'event_at'],
            'optional': ['event_name', 'amount', 'event_id', 'anonymous_id', 'loaded_at'],
        },
        'subscriptions': {
            'required': ['customer_id', 'start_date', 'end_date', 'monthly_amount'],
            'optional': ['plan', 'renewal_date'],
        },
        'customers': customers,
        'labels': {'required': ['customer_id', 'churned'], 'optional': []},
        'customers_to_score': customers,
        'conversations': {'required': ['customer_id', 'text'], 'optional': ['occurred_at']},
        'offers': {
            'required': ['customer_id', 'offered_at', 'offer_id', 'accepted'],
            'optional': ['decided_at', 'cost'],
            'has_attributes': true,
        },
        'usage': {'required': ['customer_id', 'usage_month'], 'optional': [], 'has_attributes': true},
    }) }}
{% endmacro %}


{% macro input_names() %}
    {{ return(churnhouse.input_columns() | list) }}
{% endmacro %}


{% macro standard_names(input) %}
    {% set columns = churnhouse.input_columns()[input] %}
    {{ return(columns.required + columns.optional) }}
{% endmacro %}


{# The user's own names for an input's standard columns. #}
{% macro mapped_names(input) %}
    {% set mappings = churnhouse.setting('columns') %}
    {% set inherited = mappings.get('customers') if input == 'customers_to_score' else none %}
    {{ return(mappings.get(input, inherited) or {}) }}
{% endmacro %}


{# The names under which a standard column may be found, best first. #}
{% macro candidate_names(input, name) %}
    {% set mapped = churnhouse.mapped_names(input) %}
    {% if name in mapped %}
        {{ return([] if mapped[name] is none else [mapped[name] | string]) }}
    {% endif %}
    {% set vendor = churnhouse.vendor(input) %}
    {{ return(vendor.columns.get(name, []) if vendor else [name]) }}
{% endmacro %}


{# The column with this name, else the one that differs only in case and spacing, else none. #}
{% macro find_column(input, columns, name) %}
    {% set alike = [] %}
    {% for column in columns %}
        {% if column.name == name %}
            {{ return(column) }}
        {% endif %}
    {% endfor %}
    {% set loose = modules.re.compile('[\\s_-]') %}
    {% for column in columns if loose.sub('', column.name) | lower == loose.sub('', name) | lower %}
        {% do alike.append(column) %}
    {% endfor %}
    {% if alike | length > 1 %}
        {% do churnhouse.refuse_input(input,
            'has several columns that could be %r: %r. Rename all but one, or name it in churn_columns.',
            name, alike | map(attribute='name') | list) %}
    {% endif %}
    {{ return(alike[0] if alike else none) }}
{% endmacro %}


{# SQL for a standard column, or none: a column of its own, else what the dotted paths lead to. #}
{% macro locate(input, columns, name) %}
    {% set paths = [] %}
    {% for candidate in churnhouse.candidate_names(input, name) %}
        {% set column = churnhouse.find_column(input, columns, candidate) %}
        {% if column %}
            {{ return(column.sql) }}
        {% endif %}
        {% set keys = candidate.split('.') %}
        {% set parent = keys[1:] and churnhouse.find_column(input, columns, keys[0]) %}
        {% if parent %}
            {% do paths.append(churnhouse.nested_text(parent, keys[1:])) %}
        {% endif %}
    {% endfor %}
    {{ return('coalesce(' ~ paths | join(', ') ~ ', null)' if paths else none) }}
{% endmacro %}
