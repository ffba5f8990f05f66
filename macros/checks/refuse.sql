{# Stops the build if the query in the call block returns rows. Each row is a message for the user.
   Call it from a hook: hooks run only in a build, while a model's body also runs in `dbt compile`. #}
{% macro refuse(input=none) %}
    {# Rendered while parsing too, which is when dbt notes the refs in it. #}
    {% set query = caller() %}
    {% if execute %}
        {% set messages = run_query(query).columns[0].values() %}
        {% if messages %}
            {% do churnhouse.stop(messages[:5] | join('\n'), input) %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro stop(message, input) %}
    {% if input != 'conversations' %}
        {{ exceptions.raise_compiler_error(message) }}
    {% endif %}
    {% do churnhouse.note_conversation_fault(message) %}
    {{ return(none) }}
{% endmacro %}
