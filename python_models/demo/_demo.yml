models:
  - name: demo_churn__events
    description: The event log of a simulated company. One row per event.
    config: &only_without_inputs
      # The same condition as the `is_demo` macro, which YAML cannot call.
      enabled: >-
        {{ ([var('churn_events', none), var('churn_subscriptions', none),
        var('churn_customers', none), var('churn_labels', none),
        var('churn_customers_to_score', none)] == [none] * 5) | as_bool }}

  - name: demo_churn__true_risk
    description: >
      One row per simulated customer: their exact chance of churning after the last simulated day,
      from traits that the models never see.
    config: *only_without_inputs
