name: my_churn
profile: churnhouse

vars:
  # A path or glob of CSV, Parquet or JSON Lines. A relative one starts where dbt is run.
  churn_events: $events
  # table, or the tool that exported it: $vendors
  churn_events_format: $events_format

  # Your names for the columns, where they differ. Only the first two are required.
  churn_columns:
    events: {
$columns
    }

  # This much silence is churn.
  churn_inactivity_days: 35
  # Where days begin, and the zone of times that carry none.
  churn_time_zone: UTC
  # Events that are not the customer's doing, and so no sign of life.
  # churn_ignored_events: [email_sent]
  # Events that mean churn, in place of silence.
  # churn_cancel_events: [cancel]

  # How many customers your team can contact, and what the list shows of them.
  # churn_retention_capacity: 100
  # churn_customers: /data/customers.csv
  # churn_display_columns: [name, owner]

  # Your own features, each a file in models/.
  # churn_feature_models: [weekend_features]

  # churnhouse's docs/settings.md has the rest.

models:
  my_churn:
    +materialized: table
    +schema: churn_work

flags:
  send_anonymous_usage_stats: false
  # `--select +churn_data_quality` must not pick up tests that also read later models.
  indirect_selection: buildable
  # Otherwise dbt warns whenever churnhouse reads a model of yours.
  require_ref_searches_node_package_before_root: true
