-- One row per row of churn_labels, as written.
{{ raw_model('labels') }}
