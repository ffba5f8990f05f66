{# One row per customer, with churn_display_columns as display_1, display_2 and so on.

   It reads the input itself. Staging would take a phone number for a number, and lacks the columns
   that churn_columns keeps from the model. #}
{% macro display_values() %}
{%- set input = 'customers_to_score' if churnhouse.setting('customers_to_score') else 'customers' %}
{%- set raw, names = churnhouse.raw_columns(input), churnhouse.display_names() %}
{%- if churnhouse.is_building() and not churnhouse.setting(input) %}
    {%- do churnhouse.refuse_input('display_columns', 'has no use without churn_customers. Set that, or remove this.') %}
{%- endif %}
{#- dbt finds dependencies while parsing, when the input is not read. #}
{%- do churnhouse.input_relation(input) %}
{%- set rows = churnhouse.input_rows(input) if churnhouse.is_building() else none %}
{%- set columns = churnhouse.describe(rows) if rows else [] %}
{%- set is_dated = churnhouse.churn_definition() != 'labels' and churnhouse.has_values(raw.valid_from) %}
{%- set valid_from = churnhouse.read_time(raw.valid_from) %}
select customer_id{% for _ in names %}, display_{{ loop.index }}{% endfor %}
from (
    select
        {{ churnhouse.read_id(raw.customer_id) }} as customer_id,
        {%- for _ in names %}
        display_{{ loop.index }},
        {%- endfor %}
        row_number() over (
            partition by {{ churnhouse.read_id(raw.customer_id) }}
            order by {{ valid_from }} desc nulls last
                {%- for _ in names %}, display_{{ loop.index }} nulls last{% endfor %}
        ) as recency
    from (
        select
            {%- for name in churnhouse.setting('display_columns') %}
            {{ churnhouse.read_name(churnhouse.display_column(input, columns, name)) if rows else 'null' }}
                as display_{{ loop.index }},
            {%- endfor %}
            {%- for name in churnhouse.standard_names(input) %}
            {{ churnhouse.locate(input, columns, name) or churnhouse.as_text('null') }} as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        {{ 'from ' ~ rows if rows }}
    ) as raw_rows
    cross join {{ ref('stg_churn__as_of_date') }} as tonight
    {%- if is_dated %}
    where {{ churnhouse.local_date(valid_from) }} < tonight.as_of_date
    {%- endif %}
) as versions
where recency = 1
{% endmacro %}


{% macro display_column(input, columns, name) %}
    {{ return(churnhouse.find_column(input, columns, name) or churnhouse.refuse_input('display_columns',
        'names %.80r, which is no column of churn_%s. It has %.1000r.', name, input, columns | map(attribute='name') | list)) }}
{% endmacro %}


{# What the list calls each display column: a name that every engine can store, and none of ours. #}
{% macro display_names() %}
    {% set ours = ['run_id'] + (churnhouse.find_node('churn_retention_list').columns | list if execute else []) %}
    {% set names = [] %}
    {% for written in churnhouse.setting('display_columns') %}
        {% set words = modules.re.findall('\\w+', written | lower) | join('_') %}
        {% set name = 'customer_' ~ words if words in ours else words %}
        {% if churnhouse.is_building() and (not name or name in names) %}
            {% do churnhouse.refuse_input('display_columns', 'names %.80r, which would be %s on the list. Rename it, or remove it.',
                written, 'a second column ' ~ name if name else 'a column with no name') %}
        {% endif %}
        {% do names.append(name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# Quoted, since it may be a keyword, and in the case in which the engine finds it without quotes. #}
{% macro display_identifier(name) %}
    {{ return(churnhouse.quote_name(name | upper if churnhouse.engine() == 'snowflake' else name)) }}
{% endmacro %}
