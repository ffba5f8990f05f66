models:
  - name: churn_models
    config: &churn
      # Off when churn_usage is the only input: see the macro `has_churn`.
      enabled: >-
        {{ (var('churn_usage', none) is none or [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none),
        var('churn_labels', none)] != [none] * 4) | as_bool }}
    description: The models that can be pinned. One row per model in the registry.
    columns:
      - name: model_id
        data_type: string
        description: The value for `churn_pinned_model`.
      - name: trained_date
        data_type: date
        description: The as-of date of its training.
      - name: model_name
        data_type: string
        description: "{{ doc('churn_model_name') }}"
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
      - name: baseline_auc
        data_type: double
        description: The AUC of recency alone on the same rows.
      - name: log_loss
        data_type: double
        description: "{{ doc('churn_log_loss') }}"
      - name: training_reason
        data_type: string
        description: Why it was trained.
      - name: tuned_settings
        data_type: string
        description: What `churn_tune` found better than the learners' defaults, as JSON.
      - name: is_promoted
        data_type: boolean
        description: Whether it became the champion.
      - name: verdict
        data_type: string
        description: Why, or why not.
      - name: is_in_use
        data_type: boolean
        description: Whether it made the published scores.
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_model_metrics
    config: *churn
    description: >
      How good the models are, on rows that chose nothing. One row per candidate model and
      evaluation.
    columns:
      - name: model_name
        data_type: string
        description: "{{ doc('churn_model_name') }}"
      - name: is_champion
        data_type: boolean
        description: Whether this candidate makes the scores.
      - name: champion_weight
        data_type: double
        description: This learner's share of the champion.
      - name: evaluation
        data_type: string
        description: >
          `later dates`, or `held-out customers` for a snapshot or a short history. Subscriptions
          add the same among those due to renew.
      - name: first_test_date
        data_type: date
        description: The first date of the test rows.
      - name: last_test_date
        data_type: date
        description: The last date of the test rows.
      - name: row_count
        data_type: bigint
        description: Test rows.
      - name: base_rate
        data_type: double
        description: The share of them who churned.
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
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
      - name: threshold
        data_type: double
        description: The mean probability. The figures below flag customers above it.
      - name: accuracy
        data_type: double
        description: The share flagged rightly or passed rightly.
      - name: balanced_accuracy
        data_type: double
        description: The mean of the accuracy among churners and among stayers.
      - name: precision
        data_type: double
        description: The share of the flagged who churned.
      - name: recall
        data_type: double
        description: The share of churners who were flagged.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall.
      - name: true_negatives
        data_type: double
        description: Stayers not flagged, weighted to undo the sampling.
      - name: false_positives
        data_type: double
        description: Stayers flagged, weighted likewise.
      - name: false_negatives
        data_type: double
        description: Churners not flagged, weighted likewise.
      - name: true_positives
        data_type: double
        description: Churners flagged, weighted likewise.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_period_counts
    config: *churn
    description: >
      What leavers and stayers did in the two horizons before the latest dates with known outcomes.
      One row per outcome, tenth of the customers with that outcome, and period.
    columns:
      - name: has_churned
        data_type: boolean
        description: Whether these customers went on to churn.
      - name: activity_tenth
        data_type: bigint
        description: 1 for those who were active in the fewest periods.
      - name: period_number
        data_type: bigint
        description: From 0, the oldest, to 99.
      - name: days_before
        data_type: double
        description: How long before the date of the label the period began.
      - name: mean_events
        data_type: double
        description: Events in the period, for each customer.
      - name: active_share
        data_type: double
        description: The share of these customers with an event in the period.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_model_lift
    config: *churn
    description: >
      Predicted beside observed churn. One row per candidate model and tenth of the test rows.
    columns:
      - name: model_name
        data_type: string
        description: "{{ doc('churn_model_name') }}"
      - name: decile
        data_type: bigint
        description: 1 for the riskiest tenth.
      - name: predicted_rate
        data_type: double
        description: "{{ doc('churn_predicted_rate') }}"
      - name: observed_rate
        data_type: double
        description: "{{ doc('churn_observed_rate') }}"
      - name: lift
        data_type: double
        description: "`observed_rate` as a multiple of the base rate."
      - name: cumulative_share
        data_type: double
        description: The share of all churners in this tenth and the riskier ones.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_feature_importance
    config: *churn
    description: What the models rely on. One row per candidate model and feature.
    columns:
      - name: model_name
        data_type: string
        description: "{{ doc('churn_model_name') }}"
      - name: feature_kind
        data_type: string
        description: "{{ doc('churn_feature_kind') }}"
      - name: feature_name
        data_type: string
        description: "{{ doc('churn_feature_name') }}"
      - name: importance
        data_type: double
        description: The AUC that is lost when the feature is shuffled among the test rows.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"
