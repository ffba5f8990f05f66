models:
  - name: churn_period_study_runs
    config: &study
      enabled: "{{ (var('churn_study', none) == 'period_counts') | as_bool }}"
    description: One row per horizon, test date, model and design of the period-count study.
    columns:
      - name: horizon_days
        data_type: bigint
        description: The silence that is churn, which is one split or two.
      - name: model_name
        data_type: string
        description: "{{ doc('churn_period_study_model') }}"
      - name: layer_count
        data_type: bigint
        description: A network's layers, with its input and output.
      - name: learning_rate
        data_type: double
        description: A network's first learning rate.
      - name: test_date
        data_type: date
        description: The date of the validation and test rows. Training rows are one split earlier.
      - name: is_chosen
        data_type: boolean
        description: Whether this design is its model's most accurate on the validation half.
      - name: training_row_count
        data_type: bigint
        description: Training rows, half of them churners.
      - name: test_row_count
        data_type: bigint
        description: Test rows, half of them churners.
      - name: validation_accuracy
        data_type: double
        description: The accuracy on the half that stops the training and chooses the design.
      - name: accuracy
        data_type: double
        description: The share of test rows classed rightly. 0.5 is a coin.
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_period_study_summary
    config: *study
    description: >
      One row per horizon, model and design of the period-count study, over all its test dates.
    columns:
      - name: horizon_days
        data_type: bigint
        description: The silence that is churn, which is one split or two.
      - name: model_name
        data_type: string
        description: "{{ doc('churn_period_study_model') }}"
      - name: layer_count
        data_type: bigint
        description: >
          A network's layers, with its input and output. Null for each date's chosen design.
      - name: learning_rate
        data_type: double
        description: A network's first learning rate. Null for each date's chosen design.
      - name: split_count
        data_type: bigint
        description: How many test dates there are.
      - name: accuracy
        data_type: double
        description: The mean accuracy on the balanced test sets.
      - name: accuracy_deviation
        data_type: double
        description: Its standard deviation over the dates.
      - name: accuracy_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: accuracy_gain
        data_type: double
        description: Its mean excess over that of the chosen `relu_network`, on the same rows.
      - name: accuracy_gain_margin
        data_type: double
        description: "{{ doc('churn_study_margin') }}"
      - name: auc
        data_type: double
        description: "{{ doc('churn_auc') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('churn_study_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"
