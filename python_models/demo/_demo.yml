# Each of these reads stg_churn__settings, which refuses to run the demo beside real data.
models:
  - name: demo_churn__events
    description: The event log of a simulated company. One row per event.
    config: &only_without_inputs
      # The same condition as the `is_demo` macro, which YAML cannot call.
      enabled: >-
        {{ ([var('churn_events', none), var('churn_subscriptions', none),
        var('churn_customers', none), var('churn_labels', none),
        var('churn_customers_to_score', none), var('churn_conversations', none),
        var('churn_offers', none), var('churn_usage', none)] == [none] * 8
        and (project_name == 'churnhouse' or var('churn_demo', none) is not none)) | as_bool }}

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

  - name: demo_churn__conversations
    description: One row per simulated ticket, with what it says. Some topics are planted causes.
    config: *only_without_inputs

  - name: demo_churn__offers
    description: One row per simulated offer. They were aimed, and not made at random.
    config: *only_without_inputs

  - name: demo_churn__usage
    description: One row per simulated customer and month. A rival gives data away in October 2025.
    config: *only_without_inputs

  - name: demo_churn__true_value
    description: >
      One row per simulated customer and offer, and one for none: their exact expected revenue, and
      their discounted value net of the offer's cost.
    config: *only_without_inputs

  - name: demo_churn__true_risk
    description: >
      One row per simulated customer: their exact chance of churning after the last simulated day,
      from traits that the models never see.
    config: *only_without_inputs
