models:
  - name: int_churn__known_models
    description: One row per model that earlier builds stored, with whether it can still be read.
  - name: int_churn__plan
    description: One row, with whether training is due, why, and the stored model that still fits.
  - name: int_churn__challenger
    description: Tonight's new model as rows of the registry. No rows when training is not due.
  - name: int_churn__scored_reasons
    description: One row per active customer and reason, each with the customer's probability.
  - name: int_churn__drift
    description: One row per feature, with how far it has moved since the champion was trained.
  - name: int_churn__metrics
    description: The figures that are stored with the champion.
  - name: int_churn__lift
    description: The deciles that are stored with the champion.
  - name: int_churn__importance
    description: The importances that are stored with the champion.
