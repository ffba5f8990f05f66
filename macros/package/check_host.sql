{# Refusals about a project that has churnhouse as a package. #}
{% macro check_host() %}
    {% if execute and project_name != 'churnhouse' %}
        {% if not churnhouse.given_inputs() %}
            {{ exceptions.raise_compiler_error('churnhouse has no input. Set one in dbt_project.yml, such as '
                ~ 'vars: {churn_events: "ref(\'events\')"}. For a simulated company, set churn_demo: inactivity.') }}
        {% endif %}
        {% for node in graph.nodes.values() if node.package_name == 'churnhouse' %}
            {% do churnhouse.check_refs_are_ours(node) %}
            {% do churnhouse.check_state_is_kept(node) %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{# dbt resolves a package's refs in the host first. #}
{% macro check_refs_are_ours(node) %}
    {% for id in node.depends_on.get('nodes', []) if id in graph.nodes and graph.nodes[id].package_name != 'churnhouse' %}
        {% if 'model.churnhouse.' ~ graph.nodes[id].name in graph.nodes %}
            {{ exceptions.raise_compiler_error(node.name ~ ' would read ' ~ id ~ " in place of churnhouse's model of that name. "
                ~ 'Rename yours, or set flags: {require_ref_searches_node_package_before_root: true}.') }}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# A host's configuration outranks a package's, even that in a model's own file. #}
{% macro check_state_is_kept(node) %}
    {% if node.config.get('full_refresh') is false and node.config.materialized != 'incremental' %}
        {{ exceptions.raise_compiler_error(node.name ~ ' would lose its past, because dbt_project.yml makes it a '
            ~ node.config.materialized ~ '. Move +materialized under `models: ' ~ project_name ~ ':`.') }}
    {% endif %}
{% endmacro %}
