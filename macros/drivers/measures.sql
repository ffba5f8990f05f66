{# What the causal networks are over: the `name` and `sql` of each measure, in order of name. #}
{% macro driver_measures() %}
    {% set measures = churnhouse.usage_measures() if churnhouse.setting('usage') else churnhouse.event_measures() %}
    {% set limit, wanted = 40, churnhouse.setting('revenue_measure') %}
    {% if churnhouse.is_building() %}
        {% set names = measures | map(attribute='name') | list %}
        {% if measures | length > limit %}
            {% do churnhouse.refuse_input('usage', 'has %d measures, and the limit is %d. Leave some out with '
                ~ 'churn_columns: {usage: {its_name: null}}.', measures | length, limit) %}
        {% endif %}
        {% set revenue = churnhouse.find_column('usage', measures, wanted) or churnhouse.refuse_input(
            'revenue_measure', 'is %.80r, which is no numeric measure. Set it to one of %.1000r.', wanted, names) %}
        {% do revenue.update({'is_revenue': true}) %}
    {% endif %}
    {{ return(measures | sort(attribute='name')) }}
{% endmacro %}


{% macro usage_measures() %}
    {% set base, measures = ref('base_churn__usage'), [] %}
    {% set typed = churnhouse.describe(base) | map(attribute='name') | list if churnhouse.is_building() %}
    {% for column in churnhouse.attribute_columns('usage') %}
        {% if 'measure_' ~ loop.index in typed %}
            {% do measures.append({'name': column.name, 'sql': 'measure_' ~ loop.index}) %}
        {% endif %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}


{# Event names are chosen from the log's first 90 days, which later months move only if they
   are so busy that its first days look like strays. #}
{% macro event_measures() %}
    {% set events = ref('stg_churn__events') %}
    {% set measures = [
        {'name': 'active_days', 'sql': 'count(distinct case when is_activity then event_date end)'},
        {'name': 'events', 'sql': 'count(case when is_activity then 1 end)'},
        {'name': 'payments', 'sql': 'count(case when amount > 0 then 1 end)'},
        {'name': 'revenue', 'sql': 'coalesce(sum(amount), 0)'},
    ] %}
    {% set query %}
        select event_name from {{ events }}
        where event_name is not null and event_date < {{ churnhouse.add_days(churnhouse.log_start_date(), 90) }}
        group by event_name
        order by count(*) desc, event_name
        limit 12
    {% endset %}
    {% set names = run_query(query).columns[0].values() if churnhouse.is_building() else [] %}
    {% for name in names if names | length > 1 %}
        {% do measures.append({
            'name': name ~ ' count', 'sql': 'count(case when event_name = ' ~ churnhouse.quote_text(name) ~ ' then 1 end)',
        }) %}
    {% endfor %}
    {{ return(measures) }}
{% endmacro %}


{# The columns of int_churn__usage that hold measures. #}
{% macro measure_columns() %}
    {% set usage = ref('int_churn__usage') %}
    {% set names = churnhouse.describe(usage) | map(attribute='name') if churnhouse.is_building() else ['measure_1'] %}
    {{ return(names | reject('in', ['customer_id', 'usage_month', 'reason']) | list) }}
{% endmacro %}
