{# A setting's value in its proper type. It is checked wherever it is read, because dbt parses
   every model before it runs any. Text is accepted for numbers, since env_var gives text. #}
{% macro checked_setting(name, value) %}
    {% set default, text = churnhouse.setting_defaults()[name], value | string | trim %}
    {% set bounds = {
        'inactivity_days': [1, 730],
        'horizon_days': [1, 730],
        'grace_days': [0, 365],
        'training_rows': [2000, 2000000],
        'value_months': [1, 120],
        'retention_capacity': [1, 10000000],
    }.get(name) %}

    {% if bounds %}
        {% do churnhouse.require(name, value, text.isdecimal() and bounds[0] <= text | int <= bounds[1],
            'a whole number from %d to %d' | format(*bounds)) %}
        {{ return(text | int) }}
    {% elif default is boolean %}
        {% do churnhouse.require(name, value, text | lower in ['true', 'false'], 'true or false') %}
        {{ return(text | lower == 'true') }}
    {% elif default == [] %}
        {% do churnhouse.require(name, value, value is not mapping, 'a list of names') %}
        {% set names = value if value is sequence and value is not string else [value] %}
        {{ return(names | map('string') | map('trim') | list) }}
    {% elif default == {} %}
        {% do churnhouse.require(name, value, value is mapping, 'a mapping, such as {events: {name: value}}') %}
        {{ return(value) }}
    {% elif name == 'base_rate' %}
        {% do churnhouse.require(name, value, 0 < text | float < 1, 'a share between 0 and 1, such as 0.02') %}
        {{ return(text | float) }}
    {% elif name == 'discount_rate' %}
        {% do churnhouse.require(name, value, 0 <= text | float(-1) <= 1, 'a yearly rate from 0 to 1, such as 0.1') %}
        {{ return(text | float) }}
    {% elif name == 'holdout_share' %}
        {% do churnhouse.require(name, value, 0 <= text | float(-1) <= 0.5, 'a share from 0 to 0.5, such as 0.1') %}
        {{ return(text | float) }}
    {% elif name == 'study' %}
        {% do churnhouse.require(name, value, text in ['backtest', 'period_counts', 'casino'], 'backtest, period_counts or casino') %}
    {% elif name == 'time_zone' %}
        {% do churnhouse.require(name, value, text in modules.pytz.all_timezones_set,
            'a zone such as UTC or America/New_York') %}
    {% elif name == 'as_of_date' %}
        {% do churnhouse.require(name, text, churnhouse.is_iso_date(text), 'a date such as 2025-01-31') %}
    {% elif name == 'demo' %}
        {% do churnhouse.require(name, value, text in churnhouse.demo_settings(), churnhouse.demo_settings() | join(' or ')) %}
    {% elif name == 'events_format' %}
        {% do churnhouse.require(name, value, text == 'table' or churnhouse[text ~ '_events'] is defined,
            'table, mixpanel, segment, amplitude, ga4, snowplow or posthog') %}
    {% endif %}
    {{ return(text) }}
{% endmacro %}


{% macro require(name, value, is_valid, expected) %}
    {% if not is_valid %}
        {% do churnhouse.refuse_input(name, 'is %.200r. Set it to %s.', value, expected) %}
    {% endif %}
{% endmacro %}


{% macro is_iso_date(text) %}
    {% set parts = modules.re.fullmatch('([12]\\d{3})-(0[1-9]|1[0-2])-(\\d\\d)', text) %}
    {{ return(parts and (
        modules.datetime.date(parts[1] | int, parts[2] | int, 1) + modules.datetime.timedelta(parts[3] | int - 1)
    ).isoformat() == text) }}
{% endmacro %}


{# A misspelt or idle setting would otherwise be passed over in silence. #}
{% macro check_settings() %}
    {% if execute %}
        {% set known = churnhouse.setting_defaults() %}
        {# A host that keeps our settings under `churnhouse:` may have churn_ vars of its own. #}
        {% set scopes = churnhouse.var_scopes() %}
        {% for scope in (scopes[:2] if scopes[1] else scopes) %}
            {% for name in scope if (name | lower).startswith('churn_') %}
                {% if name.removeprefix('churn_') not in known %}
                    {{ exceptions.raise_compiler_error('%.80r is not a setting. The settings are churn_%s. If it is your own, move ours under `vars: churnhouse:`.'
                        | format(name, known | join(', churn_'))) }}
                {% endif %}
            {% endfor %}
        {% endfor %}
        {% for name in known %}
            {% do churnhouse.setting(name) %}
        {% endfor %}

        {% set needs = {
            'base_rate': 'labels', 'customers_to_score': 'customers', 'static_attributes': 'customers', 'current_offers': 'offers',
        } %}
        {% for name, needed in needs.items() if churnhouse.setting(name) and not churnhouse.setting(needed) %}
            {% do churnhouse.refuse_input(name, 'has no use without churn_%s. Set that, or remove this.', needed) %}
        {% endfor %}
        {% for name in ['conversations', 'offers'] if churnhouse.setting(name) and not churnhouse.has_churn() %}
            {% do churnhouse.refuse_input(name, 'has no use with churn_usage alone. Set churn_events too, or remove it.') %}
        {% endfor %}
        {% if churnhouse.setting('drivers') and not (churnhouse.setting('usage') or churnhouse.setting('events')) %}
            {% do churnhouse.refuse_input('drivers', 'needs churn_usage or churn_events. Set one, or remove it.') %}
        {% endif %}
        {% if churnhouse.setting('feature_models') and churnhouse.are_labels_dated() == 'false' %}
            {% do churnhouse.refuse_input('feature_models', 'would see what customers did after they left, since a '
                ~ 'snapshot does not say when that was. Set churn_as_of_date to the day of the snapshot, with no '
                ~ 'churn_customers_to_score, or join the features into churn_customers yourself.') %}
        {% endif %}
        {% if churnhouse.setting('tune') and churnhouse.setting('pinned_model') %}
            {% do churnhouse.refuse_input('tune', 'has no use with churn_pinned_model, which stops training. Remove one.') %}
        {% endif %}
        {% if churnhouse.setting('study') and 'model.churnhouse.int_churn__challenger' in selected_resources %}
            {% do churnhouse.refuse_input('study', 'changes the rows that models learn from, so it cannot be part of a '
                ~ 'nightly build. Add --select +tag:churn_study --indirect-selection buildable, or remove it.') %}
        {% endif %}
        {% if churnhouse.setting('study') in ['backtest', 'period_counts'] and churnhouse.churn_definition() == 'labels' %}
            {% do churnhouse.refuse_input('study', 'needs dates, and a labelled snapshot has none. '
                ~ 'The table churn_model_metrics has its figures for held-out customers.') %}
        {% endif %}
        {% if var('churn_demo', none) is not none and not churnhouse.is_demo() %}
            {% do churnhouse.refuse_input('demo', 'has no use once an input is set. Remove it.') %}
        {% endif %}
        {% if churnhouse.churn_definition() == 'inactivity'
            and churnhouse.setting('horizon_days') != churnhouse.setting('inactivity_days') %}
            {% do churnhouse.refuse_input('horizon_days', 'is for cancel events and subscriptions. When '
                ~ 'churn is inactivity, set churn_inactivity_days alone.') %}
        {% endif %}
    {% endif %}
{% endmacro %}
