{# The numeric columns of churn_usage as SQL, by their number among its attributes. #}
{% macro read_measures() %}
    {% set measures = {} %}
    {% for column in churnhouse.attribute_columns('usage') %}
        {% set number = column.sql if column.kind in ['number', 'float']
            else column.kind == 'text' and churnhouse.read_number(column, is_optional=true) %}
        {% if modules.re.fullmatch('__index_level_\\d+__|column\\d+|Unnamed: \\d+', column.name) %}
            {% do log('churnhouse: %r of churn_usage is left out, since it has no name of its own.' | format(column.name), info=true) %}
        {% elif number %}
            {% set value = ('try_cast(' if column.kind == 'text' else 'cast(') ~ number ~ ' as double)' %}
            {# NaN is larger than any number on every engine. #}
            {% do measures.update({loop.index: 'case when abs(%s) < 1e100 then %s else 0 end' | format(value, value)}) %}
        {% else %}
            {% do log('churnhouse: %r of churn_usage is left out, since over 1%% of it is not numbers.'
                | format(column.name), info=true) %}
        {% endif %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}
