{# The BigQuery export. Nothing identifies an event. Views and carts have a value too, which is
   not money paid, and a refund's value is usually positive. #}
{% macro ga4_events() %}
    {{ return({
        'columns': {
            'customer_id': ['user_id'],
            'anonymous_id': ['user_pseudo_id'],
            'event_at': ['event_timestamp'],
            'event_name': ['event_name'],
            'amount': ['event_value_in_usd'],
        },
        'rules': {
            'amount': "case
                when event_name in ('refund', 'app_store_refund') then -abs(amount)
                when event_name in (
                    'purchase', 'in_app_purchase',
                    'app_store_subscription_convert', 'app_store_subscription_renew'
                ) then amount
            end",
        },
    }) }}
{% endmacro %}
