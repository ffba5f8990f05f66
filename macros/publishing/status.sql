{# Writes churn_status, and returns it. A model could not, since dbt skips it after a failure. #}
{% macro write_status(results, host_results) %}
    {% set status = churnhouse.output_relation('churn_status') %}
    {% set states = {} %}
    {% for result in results %}
        {% do states.update({result.node.name: 'kept' if result.message == 'KEPT' else result.status | string}) %}
    {% endfor %}
    {% set failures = (results + host_results) | selectattr('status', 'in', ['error', 'fail']) | list %}

    {% set rows = [] %}
    {% for family, parts in churnhouse.families().items() if 'model.churnhouse.' ~ parts.gate in graph.nodes %}
        {% do rows.append(churnhouse.family_status_row(family, parts, status, states, failures)) %}
    {% endfor %}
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
    {% do churnhouse.comment_on_table(status, graph.sources['source.churnhouse.churnhouse.churn_status']) %}
    {{ return(status) }}
{% endmacro %}


{# How tonight went, beside what BI tools now see, which may be an earlier night's. #}
{% macro family_status_row(family, parts, status, states, failures) %}
    {% set lead = parts.outputs[0] %}
    {% set state = {'success': 'published', 'kept': 'kept_newer', 'skipped': 'failed', 'error': 'failed'}
        .get(states.get(lead), 'not_built') %}
    {% set row = {'subject_kind': 'outputs', 'subject_name': family, 'state': state} %}
    {% set causes = failures if state == 'failed' else failures | selectattr('node.name', 'in', parts.outputs) %}
    {% do row.update({'message': churnhouse.first_fault(churnhouse.upstream_first(causes | list, lead))}) %}
    {% if not row.message and states.get(parts.gate) == 'success' %}
        {% do row.update(churnhouse.first_row('select message from ' ~ churnhouse.existing(parts.gate))) %}
    {% elif family == 'text' and state == 'not_built' and states.get('int_churn__gate') == 'success' %}
        {% do row.update(churnhouse.first_row('select message from ' ~ churnhouse.existing('int_churn__gate'))) %}
    {% endif %}

    {% set table = churnhouse.stored(lead) %}
    {% if table %}
        {% do row.update(churnhouse.first_row('select max(as_of_date) as as_of_date, max(as_of_date) as last_date, '
            ~ 'count(*) as row_count, max(model_id) as model_id'
            ~ (', max(churn_definition) as churn_definition' if family == 'churn' else '') ~ ' from ' ~ table)) %}
    {% endif %}
    {% if state == 'published' %}
        {% do row.update({
            'state': state if row.row_count else 'empty',
            'published_at': modules.datetime.datetime.now(modules.pytz.utc).strftime('%Y-%m-%d %H:%M:%S'),
        }) %}
    {% elif table and adapter.get_relation(status.database, status.schema, status.identifier) %}
        {% do row.update(churnhouse.first_row('select max(' ~ churnhouse.as_text('published_at') ~ ') as published_at from '
            ~ status ~ " where subject_name = '" ~ family ~ "'")) %}
    {% endif %}
    {{ return(row) }}
{% endmacro %}


{% macro input_status_row(input, states, failures) %}
    {% set summary = {'offers': 'int_churn__offer_input', 'usage': 'int_churn__usage_months'}.get(input, 'stg_churn__inputs') %}
    {% set names = ['raw_churn__' ~ input, 'base_churn__' ~ input, summary if summary != 'stg_churn__inputs'] %}
    {% set message = churnhouse.first_fault(failures | selectattr('node.name', 'in', names) | list) %}
    {% if input == 'conversations' and states.get('stg_churn__conversation_faults') == 'success' %}
        {% set message = message or churnhouse.first_row(
            'select max(fault) as fault from ' ~ churnhouse.existing('stg_churn__conversation_faults')).fault %}
    {% endif %}
    {% set state = 'failed' if message else 'read' if states.get(summary) == 'success' else 'not_read' %}
    {% set row = {'subject_kind': 'input', 'subject_name': 'churn_' ~ input, 'state': state, 'message': message} %}
    {% if state == 'read' %}
        {% set rows = churnhouse.existing(summary) ~ ' cross join ' ~ churnhouse.existing('stg_churn__as_of_date') %}
        {% do row.update(churnhouse.first_row(
            'select max(usage_month) as last_date, sum(customer_count) as row_count, max(as_of_date) as as_of_date from '
                ~ rows ~ " where reason = 'kept'" if input == 'usage'
            else 'select last_date, row_count, matched_id_share, as_of_date from ' ~ rows ~ " where input_name = 'churn_" ~ input ~ "'"
        )) %}
    {% endif %}
    {{ return(row) }}
{% endmacro %}


{% macro first_row(query) %}
    {% set table = run_query(query) %}
    {{ return(dict(zip(table.column_names | map('lower'), table.rows[0]))) }}
{% endmacro %}
