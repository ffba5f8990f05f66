{# The failures, with those that hold back this model before the rest. #}
{% macro upstream_first(failures, name) %}
    {% set ids, own = churnhouse.upstream_ids([name]) if failures else [], [] %}
    {% for failure in failures if failure.node.unique_id in ids or failure.node.resource_type == 'test'
        and not failure.node.depends_on.nodes | reject('in', ids) | list %}
        {% do own.append(failure) %}
    {% endfor %}
    {{ return(own + failures) }}
{% endmacro %}


{# The cause alone, since BI tools and the report show it: no traceback, and no paths of files. #}
{% macro first_fault(failures) %}
    {% set surroundings = [
        '^(?s:.*Traceback \\(most recent call last\\):.*?)\\n\\s*(?=[\\w.]*(Error|Exception)\\b)(ValueError:)?',
        '^\\w+ Error in \\w+ \\w+ \\(.*\\)',
        '(> in macro|compiled code at) (?s:.*)',
    ] %}
    {% for failure in failures[:1] %}
        {% set cause = modules.re.sub(surroundings | join('|'), '', failure.message or '') %}
        {{ return((failure.node.name ~ ': ' ~ cause.split() | join(' '))[:1000]) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
