-- One row per customer row read, with the reason to keep or drop it. A day's last version is kept.
{{ config(post_hook="{{ churnhouse.check_rows('customers') }}") }}
{{ base_customers('customers', key='customer_id, valid_from_date') }}
