{# Each family of outputs is held back by its own gate alone. Its first output stands for it. #}
{% macro families() %}
    {{ return({
        'churn': {'gate': 'int_churn__gate', 'outputs': [
            'churn_scores', 'churn_score_history', 'churn_reasons', 'churn_rates', 'churn_models', 'churn_model_metrics',
            'churn_model_lift', 'churn_feature_importance', 'churn_feature_drift', 'churn_score_outcomes', 'churn_period_counts',
        ]},
        'text': {'gate': 'int_churn__text_gate', 'outputs': [
            'churn_keywords', 'churn_keyword_phrases', 'churn_keyword_customers', 'churn_attribute_ranking',
        ]},
        'value': {'gate': 'int_churn__value_gate', 'outputs': [
            'churn_customer_value', 'churn_customer_value_months', 'churn_offer_recommendations', 'churn_value_metrics',
        ]},
        'drivers': {'gate': 'int_churn__driver_gate', 'outputs': [
            'churn_segments', 'churn_segment_transitions', 'churn_causal_edges', 'churn_drift_events', 'churn_revenue_forecast',
        ]},
        'retention': {'gate': 'int_churn__retention_gate', 'outputs': ['churn_retention_list', 'churn_retention_results']},
    }) }}
{% endmacro %}


{% macro study_outputs() %}
    {{ return([
        'churn_backtest', 'churn_period_study_runs', 'churn_period_study_summary', 'churn_casino_study_metrics',
        'churn_casino_study_search', 'churn_casino_study_curves', 'churn_casino_study_importance',
    ]) }}
{% endmacro %}


{# A disabled model is not in the graph, so it is named as a host project names its neighbour. #}
{% macro output_relation(name) %}
    {% set node = graph.nodes.get('model.churnhouse.' ~ name) or churnhouse.find_node('churn_data_quality') %}
    {% set alias = modules.re.sub('(?i)' ~ node.name, name, node.alias) if node.name in node.alias | lower else name %}
    {{ return(api.Relation.create(node.database, node.schema, node.alias if node.name == name else alias, type='table')) }}
{% endmacro %}


{% macro existing_output(name) %}
    {% set relation = churnhouse.output_relation(name) %}
    {{ return(adapter.get_relation(relation.database, relation.schema, relation.identifier)) }}
{% endmacro %}


{# Real data may fill fewer outputs than the demo did. Empties the rest, and returns them. #}
{% macro empty_demo_outputs(built) %}
    {% set emptied = {} %}
    {% for parts in churnhouse.families().values() if parts.outputs[0] not in built %}
        {% set lead = churnhouse.existing_output(parts.outputs[0]) %}
        {% for name in parts.outputs if lead and churnhouse.is_left_by_demo(lead) and name not in built %}
            {% set relation = churnhouse.existing_output(name) %}
            {% if relation and (name == 'churn_rates' or churnhouse.is_left_by_demo(relation)) %}
                {% do emptied.update({name: relation}) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {% for name in churnhouse.study_outputs() if not churnhouse.is_demo() %}
        {% set relation = churnhouse.existing_output(name) %}
        {% if relation and churnhouse.is_left_by_demo(relation) %}
            {% do emptied.update({name: relation}) %}
        {% endif %}
    {% endfor %}
    {% for relation in emptied.values() %}
        {% do run_query('truncate table ' ~ relation) %}
    {% endfor %}
    {{ return(emptied) }}
{% endmacro %}
