models:
  - name: int_churn__backtest_revenues
    config: &backtest
      enabled: "{{ (var('churn_study', none) == 'backtest') | as_bool }}"
  - name: int_churn__backtest_splits
    config: *backtest
  - name: int_churn__backtest
    config: *backtest
    description: One row per tested month and model.
  - name: churn_backtest
    config: *backtest
    description: >
      How each model would have done, trained on what was known then. One row per month and model.
    columns:
      - name: as_of_date
        data_type: date
        description: The first day of the month. The model knew nothing from that day on.
      - name: model_name
        data_type: string
        description: >
          A learner, their `blend`, the `recency_baseline`, or the `champion`
          that a build would have published.
      - name: is_chosen
        data_type: boolean
        description: Whether this candidate was the champion that month.
      - name: customer_count
        data_type: bigint
        description: Customers who were active on that day.
      - name: churner_count
        data_type: bigint
        description: Those of them who churned within the horizon.
      - name: churn_rate
        data_type: double
        description: The share who churned.
      - name: predicted_rate
        data_type: double
        description: The mean of their probabilities.
      - name: auc
        data_type: double
        description: The chance that a churner scored above a stayer.
      - name: auc_low
        data_type: double
        description: The low end of its 95% interval.
      - name: auc_high
        data_type: double
        description: The high end of its 95% interval.
      - name: auc_gain
        data_type: double
        description: AUC less that of the recency rule on the same customers.
      - name: auc_gain_low
        data_type: double
        description: The low end of its 95% interval.
      - name: auc_gain_high
        data_type: double
        description: The high end of its 95% interval.
      - name: log_loss
        data_type: double
        description: Lower is better.
      - name: calibration_error
        data_type: double
        description: The mean gap between predicted and observed churn, over tenths.
      - name: top_tenth_churners
        data_type: bigint
        description: Churners among the riskiest tenth of the customers.
      - name: top_tenth_churner_share
        data_type: double
        description: Those as a share of all churners. Chance gives 0.1.
      - name: top_tenth_churner_share_low
        data_type: double
        description: The low end of its 95% interval.
      - name: top_tenth_churner_share_high
        data_type: double
        description: The high end of its 95% interval.
      - name: top_tenth_revenue
        data_type: double
        description: The monthly revenue of those churners. Null without amounts.
      - name: top_tenth_revenue_share
        data_type: double
        description: That as a share of the monthly revenue of all churners.
      - name: top_tenth_revenue_share_low
        data_type: double
        description: The low end of its 95% interval.
      - name: top_tenth_revenue_share_high
        data_type: double
        description: The high end of its 95% interval.
      - name: churn_definition
        data_type: string
        description: What churn meant in this backtest.
      - name: model_id
        data_type: string
        description: "`demo-backtest` if the data is simulated, and otherwise `backtest`."
