{# Refusals about the as-of date. #}

{% macro check_as_of_date() %}
    {% if churnhouse.setting('as_of_date') %}
        {% call churnhouse.refuse() %}
            select 'churn_as_of_date is ' || {{ churnhouse.as_text('as_of_date') }}
                || ', which is after today in churn_time_zone. Set an earlier date, or leave it unset.'
            from {{ this }}
            where as_of_date > {{ churnhouse.local_today() }}
        {% endcall %}
    {% endif %}
{% endmacro %}


{# A date that goes back by itself means an old or cut-off export. #}
{% macro check_date_moves_forward() %}
    {% set dates = "'The as-of date is ' || " ~ churnhouse.as_text('as_of_date')
        ~ " || ', but the published scores are as of ' || " ~ churnhouse.as_text('published_date') %}
    {% if churnhouse.setting('as_of_date') %}
        {% call churnhouse.announce() %}
            select {{ dates }} || '. Only the history is written. To replace them, set churn_replace_newer: true.'
            from {{ this }}
            where is_backfill
        {% endcall %}
    {% else %}
        {% call churnhouse.refuse() %}
            select {{ dates }} || '. Check that the input is complete. To publish older data on purpose, set '
                || 'churn_replace_newer: true, and for other data use another database.'
            from {{ this }}
            where is_backfill
        {% endcall %}
    {% endif %}
{% endmacro %}
