{# Writes churn_status, and returns it. A model could not, since dbt skips it after a failure. #}
{% macro write_status(results) %}
    {% set scores = churnhouse.find_node('churn_scores') %}
    {% set status = api.Relation.create(scores.database, scores.schema, 'churn_status', type='table') %}
    {% set states = {} %}
    {% for result in results %}
        {% do states.update({result.node.name: 'kept' if result.message == 'KEPT' else result.status | string}) %}
    {% endfor %}
    {% set failures = results | selectattr('status', 'in', ['error', 'fail']) | list %}

    {% set rows = [churnhouse.churn_status_row(status, states, failures)] %}
    {% for input in churnhouse.given_inputs() %}
        {% do rows.append(churnhouse.input_status_row(input, states, failures)) %}
    {% endfor %}

    {% set text, time = dbt.type_string(), churnhouse.plain_timestamp_type() %}
    {% set types = {
        'subject_kind': text, 'subject_name': text, 'state': text, 'message': text,
        'as_of_date': 'date', 'last_date': 'date', 'row_count': 'bigint', 'matched_id_share': 'double',
        'churn_definition': text, 'model_id': text, 'published_at': time, 'checked_at': time,
    } %}
    {% set query %}
        {%- for row in rows %}
        select
            {%- for name, type in types.items() %}
            {%- set value = run_started_at.strftime('%Y-%m-%d %H:%M:%S') if name == 'checked_at' else row.get(name) %}
            cast({{ 'null' if value is none else churnhouse.quote_text(value) }} as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    {% endset %}
    {% do adapter.create_schema(status) %}
    {% do churnhouse.replace_table(status, query) %}
    {{ return(status) }}
{% endmacro %}


{# How tonight went, beside what BI tools now see, which may be an earlier night's. #}
{% macro churn_status_row(status, states, failures) %}
    {% set row = {'subject_kind': 'outputs', 'subject_name': 'churn', 'message': churnhouse.first_fault(failures)} %}
    {% do row.update({'state': {'success': 'published', 'kept': 'kept_newer'}.get(
        states.get('churn_scores'), 'failed' if failures else 'not_built')}) %}

    {% set scores = churnhouse.existing('churn_scores') %}
    {% if scores %}
        {% do row.update(churnhouse.first_row('select max(as_of_date) as as_of_date, max(as_of_date) as last_date, '
            ~ 'count(*) as row_count, max(churn_definition) as churn_definition, max(model_id) as model_id from ' ~ scores)) %}
    {% endif %}
    {% if row.state == 'published' %}
        {% do row.update({'published_at': modules.datetime.datetime.now(modules.pytz.utc).strftime('%Y-%m-%d %H:%M:%S')}) %}
    {% elif adapter.get_relation(status.database, status.schema, status.identifier) %}
        {% do row.update(churnhouse.first_row(
            'select max(' ~ churnhouse.as_text('published_at') ~ ') as published_at from ' ~ status)) %}
    {% endif %}
    {{ return(row) }}
{% endmacro %}


{% macro input_status_row(input, states, failures) %}
    {% set own = failures | selectattr('node.name', 'in', ['raw_churn__' ~ input, 'base_churn__' ~ input]) | list %}
    {% set is_read = states.get('stg_churn__inputs') == 'success' %}
    {% set row = {
        'subject_kind': 'input',
        'subject_name': 'churn_' ~ input,
        'state': 'failed' if own else 'read' if is_read else 'not_read',
        'message': churnhouse.first_fault(own),
    } %}
    {% if is_read %}
        {% do row.update(churnhouse.first_row('select last_date, row_count, matched_id_share, as_of_date from '
            ~ churnhouse.existing('stg_churn__inputs') ~ ' cross join ' ~ churnhouse.existing('stg_churn__as_of_date')
            ~ " where input_name = 'churn_" ~ input ~ "'")) %}
    {% endif %}
    {{ return(row) }}
{% endmacro %}


{# The message without dbt's list of the macros that it passed through. #}
{% macro first_fault(failures) %}
    {% for failure in failures[:1] %}
        {% set words = (failure.message or '').split('> in macro')[0].split() %}
        {{ return((failure.node.name ~ ': ' ~ words | join(' '))[:1000]) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{% macro first_row(query) %}
    {% set table = run_query(query) %}
    {{ return(dict(zip(table.column_names | map('lower'), table.rows[0]))) }}
{% endmacro %}
