-- One row per row of churn_subscriptions, as written.
{{ raw_model('subscriptions') }}
