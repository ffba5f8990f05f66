{# The last step of a build, whatever failed: says how it went, and exports what was built. #}
{% macro finish_run(results) %}
    {% set ours = results | selectattr('node.package_name', 'eq', 'churnhouse') | list if churnhouse.is_building() %}
    {% if ours %}
        {% set outputs = {} %}
        {% for result in ours if result.status == 'success' and result.message != 'KEPT' and 'marts' in result.node.fqn %}
            {% do outputs.update({result.node.name: result.node.relation_name}) %}
        {% endfor %}
        {% set emptied = churnhouse.empty_demo_outputs(outputs) if outputs else {} %}
        {% do outputs.update(emptied) %}
        {% if emptied or not churnhouse.setting('study') %}
            {# The fault may be in a host project's input or feature model. #}
            {% set theirs = results | rejectattr('node.package_name', 'eq', 'churnhouse') | list %}
            {% do outputs.update({'churn_status': churnhouse.write_status(ours, theirs)}) %}
        {% endif %}
        {% do churnhouse.export(outputs) %}
    {% endif %}
{% endmacro %}
