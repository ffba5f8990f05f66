{# What persist_docs does, for a table that is built outside any model. #}
{% macro comment_on_table(relation, node) %}
    {% if churnhouse.engine() == 'spark' %}
        {% do run_query('comment on table ' ~ relation ~ ' is ' ~ churnhouse.quote_text(node.description)) %}
        {% for name, column in node.columns.items() %}
            {% do run_query('alter table ' ~ relation ~ ' alter column ' ~ name ~ ' comment ' ~ churnhouse.quote_text(column.description)) %}
        {% endfor %}
    {% else %}
        {% do run_query(alter_relation_comment(relation, node.description)) %}
        {% do run_query(alter_column_comment(relation, node.columns)) %}
    {% endif %}
{% endmacro %}
