-- One row per row of churn_events, as written.
{{ raw_model('events') }}
