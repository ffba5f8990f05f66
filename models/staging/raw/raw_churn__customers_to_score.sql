-- One row per row of churn_customers_to_score, as written.
-- depends_on: {{ ref('raw_churn__customers') }}
{{ raw_model('customers_to_score') }}
