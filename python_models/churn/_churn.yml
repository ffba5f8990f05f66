models:
  - name: int_churn__known_models
    config: &churn
      # Off when churn_usage is the only input: see the macro `has_churn`.
      enabled: >-
        {{ (var('churn_usage', none) is none or [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none),
        var('churn_labels', none)] != [none] * 4) | as_bool }}
    description: One row per model that earlier builds stored, with whether it can still be read.
  - name: int_churn__plan
    config: *churn
    description: One row, with whether training is due, why, and the stored model that still fits.
  - name: int_churn__challenger
    config:
      <<: *churn
      # For Snowflake, since keywords are found while training.
      imports: [
        "@{{ target.database }}.{{ target.schema }}.churnhouse_library/churnhouse.zip",
        "@{{ target.database }}.{{ target.schema }}.churnhouse_library/churnhouse_text.zip"]
      packages: [nltk, sentence-transformers]
    description: Tonight's new model as rows of the registry. No rows when training is not due.
  - name: int_churn__scored_reasons
    config: *churn
    description: One row per active customer and reason, each with the customer's probability.
  - name: int_churn__drift
    config: *churn
    description: One row per feature, with how far it has moved since the champion was trained.
  - name: int_churn__metrics
    config: *churn
    description: The figures that are stored with the champion.
  - name: int_churn__lift
    config: *churn
    description: The deciles that are stored with the champion.
  - name: int_churn__importance
    config: *churn
    description: The importances that are stored with the champion.
  - name: int_churn__habits
    config: *churn
    description: The period counts of leavers and stayers that are stored with the champion.
