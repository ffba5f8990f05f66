{# Stops the build if the query in the call block returns rows. Each row is a message for the user.
   Call it from a hook: hooks run only in a build, while a model's body also runs in `dbt compile`. #}
{% macro refuse() %}
    {# Rendered while parsing too, which is when dbt notes the refs in it. #}
    {% set query = caller() %}
    {% if execute %}
        {% set messages = run_query(query).columns[0].values() %}
        {% if messages %}
            {{ exceptions.raise_compiler_error(messages[:5] | join('\n')) }}
        {% endif %}
    {% endif %}
{% endmacro %}


{# Logs each row that the query in the call block returns. #}
{% macro announce() %}
    {% set query = caller() %}
    {% if execute %}
        {% for message in run_query(query).columns[0].values() %}
            {{ log('churnhouse: ' ~ message, info=true) }}
        {% endfor %}
    {% endif %}
{% endmacro %}
