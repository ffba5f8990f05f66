name: churnhouse
version: 0.1.0
profile: churnhouse
require-dbt-version: ">=1.11.0"

model-paths: [models, python_models]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false
  # `--select +churn_data_quality` must not pick up tests that also read later models.
  indirect_selection: buildable

on-run-end: "{{ churnhouse.finish_run(results) }}"

models:
  churnhouse:
    +materialized: table
    +schema: churn_work
    marts:
      +materialized: published
      +schema: null
      +contract: {enforced: true}
