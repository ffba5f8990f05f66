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
    {% for note, needed in node.config.get('meta', {}).items() if note.startswith('churn_needs_') %}
        {% set key = note.removeprefix('churn_needs_') %}
        {% if node.config.get(key) != needed %}
            {{ exceptions.raise_compiler_error('%s would lose its past, because dbt_project.yml sets its %s to %s. Move +%s under `models: %s:`.'
                | format(node.name, key, node.config.get(key), key, project_name)) }}
        {% endif %}
    {% endfor %}
{% endmacro %}
