models:
  - name: int_churn__retention_candidates
    config: &churn
      # Off when churn_usage is the only input: see the macro `has_churn`.
      enabled: >-
        {{ (var('churn_usage', none) is none or [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none),
        var('churn_labels', none)] != [none] * 4) | as_bool }}
  - {name: int_churn__retention_gate, config: *churn}

  - name: churn_retention_assignments
    config: *churn
    description: >
      Who was listed or held out, and when. One row per customer and group. It cannot be rebuilt.
    columns:
      - name: customer_id
        description: "{{ doc('churn_customer_id') }}"
      - name: is_held_out
        description: Whether they were kept off a list that they would have been on.
      - name: is_first
        description: >
          Whether this is the assignment that the results count. A second follows only a change of
          the share.
      - name: holdout_share
        description: The share that was held out that night.
      - name: churn_probability
        description: "{{ doc('churn_churn_probability') }}"
      - name: revenue_at_risk
        description: As on that night's list.
      - name: model_id
        description: "{{ doc('churn_model_id') }}"
      - name: churn_definition
        description: "{{ doc('churn_churn_definition') }}"
      - name: format_version
        description: "{{ doc('churn_format_version') }}"
      - name: as_of_date
        description: The first night on which they were in this group.
