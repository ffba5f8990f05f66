models:
  - name: churn_casino_study_metrics
    config: &study
      enabled: "{{ (var('churn_study', none) == 'casino') | as_bool }}"
    description: >
      One row per learner of the casino study, by 10-fold cross-validation grouped by customer.
    columns:
      - name: model_name
        data_type: string
        description: >
          The nightly `xgboost`; `random_forest`, `adaboost` and `decision_tree` at scikit-learn's
          defaults; or `pruned_forest`, the nightly forest without its balancing.
      - name: row_count
        data_type: bigint
        description: Rows in all folds, each a customer on a date.
      - name: customer_count
        data_type: bigint
        description: Customers in all folds.
      - name: base_rate
        data_type: double
        description: The share of the rows that churned.
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
      - name: auc_deviation
        data_type: double
        description: Its standard deviation over the folds.
      - name: auc_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: auc_gain
        data_type: double
        description: Its mean excess over that of `xgboost`, on the same rows.
      - name: auc_gain_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: accuracy
        data_type: double
        description: >
          The share classed rightly, with a customer flagged above a probability of a half.
      - name: accuracy_deviation
        data_type: double
        description: Its standard deviation over the folds.
      - name: accuracy_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: accuracy_gain
        data_type: double
        description: Its mean excess over that of `xgboost`, on the same rows.
      - name: accuracy_gain_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: true_negatives
        data_type: bigint
        description: Stayers not flagged, in all folds.
      - name: false_positives
        data_type: bigint
        description: Stayers flagged.
      - name: false_negatives
        data_type: bigint
        description: Churners not flagged.
      - name: true_positives
        data_type: bigint
        description: Churners flagged.
      - name: precision
        data_type: double
        description: The share of the flagged who churned. Null if nobody is flagged.
      - name: recall
        data_type: double
        description: The share of churners who were flagged.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall.
      - name: gini
        data_type: double
        description: Twice the AUC, less one.
      - name: average_precision
        data_type: double
        description: The area under the curve of precision against recall.
      - name: log_loss
        data_type: double
        description: "{{ doc('churn_log_loss') }}"
      - name: brier_score
        data_type: double
        description: "{{ doc('churn_brier_score') }}"
      - name: calibration_error
        data_type: double
        description: "{{ doc('churn_calibration_error') }}"
      - name: top_decile_lift
        data_type: double
        description: Churn in the riskiest tenth, as a multiple of the base rate.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_casino_study_search
    config: *study
    description: One row per candidate of the casino study's random search over XGBoost's settings.
    columns:
      - name: candidate_number
        data_type: bigint
        description: 0 for the nightly defaults.
      - name: settings
        data_type: string
        description: What the candidate sets, as JSON.
      - name: is_chosen
        data_type: boolean
        description: Whether it has the best `search_auc`.
      - name: search_auc
        data_type: double
        description: Its mean AUC over three folds of the 60% of customers who are searched.
      - name: auc
        data_type: double
        description: Its mean AUC over ten groups of the other 40%, who chose nothing.
      - name: auc_deviation
        data_type: double
        description: Its standard deviation over the groups.
      - name: auc_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: auc_gain
        data_type: double
        description: Its mean excess over that of the defaults, on the same rows.
      - name: auc_gain_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: accuracy
        data_type: double
        description: >
          The share classed rightly, with a customer flagged above a probability of a half.
      - name: accuracy_deviation
        data_type: double
        description: Its standard deviation over the groups.
      - name: accuracy_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: accuracy_gain
        data_type: double
        description: Its mean excess over that of the defaults, on the same rows.
      - name: accuracy_gain_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_casino_study_curves
    config: *study
    description: >
      One row per number of trees and split, for the chosen settings at a learning rate of 0.02.
    columns:
      - name: tree_count
        data_type: bigint
        description: The trees so far.
      - name: split_name
        data_type: string
        description: >
          `train` for the customers who are searched, or `test` for the others.
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
      - name: error_rate
        data_type: double
        description: The share classed wrongly at a probability of a half.
      - name: log_loss
        data_type: double
        description: "{{ doc('churn_log_loss') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_casino_study_importance
    config: *study
    description: >
      One row per feature on which XGBoost splits, with the chosen settings and all customers.
    columns:
      - name: feature_kind
        data_type: string
        description: >
          `built_in`, `recent_events`, `event_share`, `attribute`, `subscription` or `custom`.
      - name: feature_name
        data_type: string
        description: A built-in feature, or your own name for the event or column.
      - name: weight
        data_type: double
        description: How many splits use it.
      - name: cover
        data_type: double
        description: >
          The mean weight of the rows that reach those splits, as XGBoost's sum of second
          derivatives.
      - name: gain
        data_type: double
        description: The mean fall in the training loss at those splits.
      - name: weight_rank
        data_type: bigint
        description: 1 for the greatest weight.
      - name: cover_rank
        data_type: bigint
        description: 1 for the greatest cover.
      - name: gain_rank
        data_type: bigint
        description: 1 for the greatest gain.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"
