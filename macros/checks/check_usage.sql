{% macro check_usage_months() %}
    {% call churnhouse.refuse() %}
        select 'churn_usage has rows that differ for the same customer in ' || {{ churnhouse.as_text('usage_month') }}
            || '. Sum them to one row for each customer and month.'
        from {{ this }}
        where reason = 'kept' and distinct_count > customer_count
        order by usage_month
        limit 1
    {% endcall %}
{% endmacro %}


{% macro check_month_before_is_given() %}
    {% call churnhouse.refuse() %}
        select 'churn_usage begins with the new month ' || {{ churnhouse.as_text('usage_month') }}
            || '. Give the month before it too, since a record is a customer in both.'
        from {{ this }}
        where is_new and usage_month = first_month and usage_month = {{ churnhouse.add_months('previous_month', 1) }}
    {% endcall %}
{% endmacro %}
