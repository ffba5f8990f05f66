name: churnhouse
version: 0.2.0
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
    # For Spark.
    +file_format: parquet
    # For Python models on Snowflake.
    +python_version: "3.11"
    +imports: ["@{{ target.database }}.{{ target.schema }}.churnhouse_library/churnhouse.zip"]
    +packages: [numpy>=2, pandas<3, pyarrow, pytorch>=2.6, safetensors, scikit-learn>=1.6,
                scipy, snowflake-snowpark-python, threadpoolctl, xgboost>=3]
    +docs: {node_color: slategray}
    staging:
      +docs: {node_color: steelblue}
    marts:
      +materialized: published
      +docs: {node_color: seagreen}
      +persist_docs: {relation: true, columns: true}
      +schema: null
      +contract: {enforced: true}
      studies:
        +materialized: table
        +tags: churn_study
