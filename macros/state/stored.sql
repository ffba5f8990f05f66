{# What an earlier build left in a model's table, or none. `ref` would make a loop in the graph. #}
{% macro existing(name) %}
    {% if not churnhouse.is_building() %}
        {{ return(none) }}
    {% endif %}
    {% set node = churnhouse.find_node(name) %}
    {{ return(adapter.get_relation(node.database, node.schema, node.alias)) }}
{% endmacro %}


{# The same for a table with a model_id, except that real data never sees what the demo left. #}
{% macro stored(name) %}
    {% set relation = churnhouse.existing(name) %}
    {{ return(relation if relation and not churnhouse.is_left_by_demo(relation) else none) }}
{% endmacro %}


{% macro is_left_by_demo(relation) %}
    {{ return(not churnhouse.is_demo() and churnhouse.has_rows(relation, "model_id like 'demo-%'")) }}
{% endmacro %}


{% macro has_rows(relation, condition='true') %}
    {{ return(run_query('select 1 from ' ~ relation ~ ' where ' ~ condition ~ ' limit 1').rows | length > 0) }}
{% endmacro %}


{# The pre-hook of every table that outlives a build. #}
{% macro forget_demo() %}
    {% set relation = churnhouse.existing(model.name) %}
    {% if relation and churnhouse.is_left_by_demo(relation) %}
        {{ 'truncate table ' ~ relation }}
    {% endif %}
{% endmacro %}


{# A job that has lost its settings must not publish simulated scores. Databases in one folder
   share their Parquet files. #}
{% macro check_demo_is_safe() %}
    {% if churnhouse.is_demo() and churnhouse.is_building() %}
        {% set studies = [] %}
        {% for name in churnhouse.study_outputs() if churnhouse.setting('study') %}
            {% do studies.extend([churnhouse.existing_output(name), churnhouse.published_file(name)]) %}
        {% endfor %}
        {% for rows in studies + [
            churnhouse.existing('churn_model_registry'),
            churnhouse.existing('churn_score_history'),
            churnhouse.existing('churn_value_registry'),
            churnhouse.existing('churn_retention_assignments'),
            churnhouse.existing_output('churn_causal_history'),
            churnhouse.published_file('churn_scores'),
            churnhouse.published_file('churn_customer_value'),
            churnhouse.published_file('churn_segments'),
        ] if rows and churnhouse.has_rows(rows, "model_id not like 'demo-%'") %}
            {{ exceptions.raise_compiler_error('No input is set, so this would build the demo, but ' ~ rows
                ~ ' holds real data. Set churn_events or another input, or give the demo a database in '
                ~ 'a folder of its own with CHURNHOUSE_DATABASE.') }}
        {% endfor %}
    {% endif %}
{% endmacro %}
