{# Every var of the project, without its `churn_` prefix. docs/settings.md explains them. #}
{% macro setting_defaults() %}
    {{ return({
        'events': none,
        'subscriptions': none,
        'customers': none,
        'labels': none,
        'customers_to_score': none,
        'conversations': none,
        'offers': none,
        'usage': none,
        'demo': 'inactivity',

        'columns': {},
        'csv_options': {},
        'events_format': 'table',
        'time_format': none,
        'time_zone': 'UTC',
        'as_of_date': none,
        'ignored_events': [],
        'trust_loaded_at': false,

        'inactivity_days': 35,
        'horizon_days': none,
        'grace_days': 7,
        'cancel_events': [],
        'base_rate': none,

        'static_attributes': [],
        'feature_models': [],
        'trusted_features': [],
        'training_rows': 120000,

        'text_encoder': 'sentence-transformers/all-MiniLM-L6-v2',

        'value_months': 12,
        'discount_rate': 0.1,
        'current_offers': [],

        'drivers': false,
        'revenue_measure': 'revenue',

        'retention_capacity': 100,
        'holdout_share': 0.1,
        'display_columns': [],

        'study': none,
        'tune': false,

        'retrain': false,
        'pinned_model': none,
        'replace_newer': false,
    }) }}
{% endmacro %}


{% macro setting(name) %}
    {% set value = churnhouse.user_setting(name) %}
    {% if value is not none %}
        {{ return(churnhouse.checked_setting(name, value)) }}
    {% elif name == 'horizon_days' %}
        {{ return(churnhouse.setting('inactivity_days')) }}
    {% elif name == 'drivers' %}
        {{ return(churnhouse.setting('usage') is not none) }}
    {% endif %}
    {% set demo = churnhouse.demo_settings().get(churnhouse.user_setting('demo') or 'inactivity', {}) %}
    {{ return(demo[name] if name in demo and churnhouse.is_demo() else churnhouse.setting_defaults()[name]) }}
{% endmacro %}


{# A ref in braces is returned as text. Resolved, it would tie every model that asks to that one. #}
{% macro user_setting(name) %}
    {% set key = 'churn_' ~ name %}
    {% set written = churnhouse.var_scopes() | map(attribute=key) | select('defined') | first %}
    {% set call = written is string and modules.re.fullmatch('[{]{2}\\s*((ref|source)\\([^()]+\\))\\s*[}]{2}', written) %}
    {# Not `var`, which hides `vars: churnhouse:` from a host project's feature models. #}
    {{ return(call[1] if call else render(written) if written is string else written | default(none)) }}
{% endmacro %}


{% macro var_scopes() %}
    {% set in_project = adapter.config.vars.to_dict() %}
    {{ return([adapter.config.cli_vars, in_project.get('churnhouse', {}), in_project]) }}
{% endmacro %}
