{# Simulated scores have no place in a host project's warehouse, unless it asks for them. #}
{% macro is_demo() %}
    {% for name in churnhouse.input_names() if churnhouse.user_setting(name) is not none %}
        {{ return(false) }}
    {% endfor %}
    {{ return(project_name == 'churnhouse' or churnhouse.user_setting('demo') is not none) }}
{% endmacro %}


{# For each definition of churn, the settings that show it on the simulated company. #}
{% macro demo_settings() %}
    {% set dated = {
        'offers': "ref('demo_churn__offers')",
        'events': "ref('demo_churn__events')",
        'customers': "ref('demo_churn__customers')",
        'feature_models': ['demo_churn__ticket_features'],
    } %}
    {{ return({
        'inactivity': dict(dated, conversations="ref('demo_churn__conversations')", usage="ref('demo_churn__usage')"),
        'cancel_events': dict(dated, cancel_events=['cancel']),
        'subscriptions': dict(dated, subscriptions="ref('demo_churn__subscriptions')"),
        'labels': {
            'as_of_date': '2026-01-01',
            'customers': "ref('demo_churn__snapshot')",
            'labels': "ref('demo_churn__snapshot')",
            'customers_to_score': "ref('demo_churn__later_snapshot')",
        },
    }) }}
{% endmacro %}
