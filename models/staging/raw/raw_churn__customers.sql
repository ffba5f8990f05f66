-- One row per row of churn_customers, as written.
{{ raw_model('customers') }}
