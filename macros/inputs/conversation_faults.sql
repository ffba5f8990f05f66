{# dbt skips every child of a failure, and churn scores are a child of the conversations. So their
   first fault is only noted, and the gate of the text outputs raises it. #}

{% macro note_conversation_fault(message) %}
    {% set faults = churnhouse.existing('stg_churn__conversation_faults') %}
    {% if not churnhouse.has_rows(faults) %}
        {% do run_query('insert into ' ~ faults ~ ' select ' ~ churnhouse.quote_text(message)) %}
    {% endif %}
{% endmacro %}


{% macro raise_conversation_fault() %}
    {% call churnhouse.refuse() %}
        select fault || ' Churn was scored without text.' from {{ ref('stg_churn__conversation_faults') }}
    {% endcall %}
{% endmacro %}


{# A query that fails if reading the conversations would. Jinja cannot catch that, but Python can. #}
{% macro conversation_probe() %}
    {% set format, relation = churnhouse.file_format('conversations'), churnhouse.input_relation('conversations') %}
    {% if not format or churnhouse.engine() != 'duckdb' or not churnhouse.is_building() %}
        {# A view over a broken file fails only once its columns are read. #}
        {% set counts = 'count(columns(*))' if churnhouse.engine() == 'duckdb' else 'count(*) as row_count' %}
        {{ return('select ' ~ counts ~ ' from ' ~ relation if relation else 'select 1 as one') }}
    {% endif %}
    {% do churnhouse.check_input_settings() %}
    {% set path = churnhouse.quote_text(churnhouse.setting('conversations')) %}
    {{ return('select count(columns(*)) from ' ~ {
        'csv': churnhouse.csv_call(path, churnhouse.csv_options('conversations')),
        'json': 'read_json_objects(' ~ path ~ ')',
        'parquet': churnhouse.read_parquet('conversations', path),
    }[format]) }}
{% endmacro %}


{# Whether that query worked. #}
{% macro conversations_are_readable() %}
    {% set probed = not churnhouse.is_demo() and churnhouse.existing('stg_churn__conversation_errors') %}
    {% set errors = run_query('select message from ' ~ probed).columns[0].values() if probed else [] %}
    {% for error in errors %}
        {% do churnhouse.refuse_input('conversations', 'cannot be read. A CSV file needs one kind of line end, and '
            ~ 'if it is not UTF-8, churn_csv_options: {conversations: {encoding: ...}}. The engine says: %.400s',
            error.split() | join(' ')) %}
    {% endfor %}
    {{ return(not errors) }}
{% endmacro %}


{# Once their feed stalls, everyone would seem to have stopped writing. #}
{% macro check_conversations() %}
    {% set raw = churnhouse.raw_columns('conversations') %}
    {% set is_dated = churnhouse.churn_definition() != 'labels' %}
    {% if is_dated and raw.occurred_at.relation is not none and not churnhouse.has_values(raw.occurred_at) %}
        {% do churnhouse.refuse_input('conversations', 'has no occurred_at, so it could show what customers wrote '
            ~ 'after they left. Add it, or set churn_columns: {conversations: {occurred_at: your_column}}.') %}
    {% endif %}
    {% do churnhouse.check_rows('conversations') %}
    {% call churnhouse.refuse('conversations') %}
        with days as (
            select distinct conversations.occurred_date, tonight.as_of_date
            from {{ this }} as conversations
            cross join {{ ref('stg_churn__as_of_date') }} as tonight
            where conversations.reason = 'kept' and {{ is_dated | lower }}
        ),

        pauses as (
            select
                *,
                {{ churnhouse.days_between('lag(occurred_date) over (order by occurred_date)', 'occurred_date') }} as pause_days,
                row_number() over (order by occurred_date desc) as recency
            from days
        )

        select 'churn_conversations dries up after ' || {{ churnhouse.as_text('max(occurred_date)') }} || '. Bring it up to date.'
        from pauses
        where recency <= 60
        having {{ churnhouse.days_between('max(occurred_date)', 'max(as_of_date)') }} > 7 + 2 * max(pause_days)
    {% endcall %}
{% endmacro %}
