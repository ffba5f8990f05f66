-- One row per row read, with the reason to keep or drop it. A customer's last version is kept.
{{ config(post_hook="{{ churnhouse.check_rows('customers_to_score') }}") }}
{{ base_customers('customers_to_score', key='customer_id') }}
