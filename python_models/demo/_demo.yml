# Each of these reads stg_churn__settings, which refuses to run the demo beside real data.
models:
  - name: demo_churn__events
    description: The event log of a simulated company. One row per event.
    config: &only_without_inputs
      # The same condition as the `is_demo` macro, which YAML cannot call.
      enabled: >-
        {{ ([var('churn_events', none), var('churn_subscriptions', none),
        var('churn_customers', none), var('churn_labels', none),
        var('churn_customers_to_score', none)] == [none] * 5) | as_bool }}

  - name: demo_churn__customers
    description: One row per simulated customer and version.
    config: *only_without_inputs

  - name: demo_churn__subscriptions
    description: One row per simulated paid period.
    config: *only_without_inputs

  - name: demo_churn__snapshot
    description: One row per simulated customer of one horizon ago, with whether they have left.
    config: *only_without_inputs

  - name: demo_churn__later_snapshot
    description: One row per simulated customer of the last day.
    config: *only_without_inputs

  - name: demo_churn__support_tickets
    description: One row per simulated support ticket.
    config: *only_without_inputs

  - name: demo_churn__ticket_features
    description: An analyst's feature model, over the simulated tickets.
    config: *only_without_inputs

  - name: demo_churn__true_risk
    description: >
      One row per simulated customer: their exact chance of churning after the last simulated day,
      from traits that the models never see.
    config: *only_without_inputs
