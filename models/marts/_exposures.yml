# One for each family of outputs. dbt refuses an exposure of a disabled model, so each repeats its
# family's `enabled`.
exposures:
  - name: churn_risk_dashboard
    label: Churn risk
    description: Who will leave and why, how much churn there was, and how far to trust the scores.
    type: dashboard
    owner: &owner {name: churnhouse}
    config: &churn
      enabled: >-
        {{ (var('churn_usage', none) is none or [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none),
        var('churn_labels', none)] != [none] * 4) | as_bool }}
    depends_on:
      - ref('churn_scores')
      - ref('churn_score_history')
      - ref('churn_reasons')
      - ref('churn_rates')
      - ref('churn_period_counts')
      - ref('churn_models')
      - ref('churn_model_metrics')
      - ref('churn_model_lift')
      - ref('churn_feature_importance')
      - ref('churn_feature_drift')
      - ref('churn_score_outcomes')

  - name: churn_retention_dashboard
    label: Retention list
    description: Whom to contact, and what being listed achieved.
    type: dashboard
    owner: *owner
    config: *churn
    depends_on:
      - ref('churn_retention_list')
      - ref('churn_retention_results')

  - name: churn_value_dashboard
    label: Customer value
    description: What each customer is worth, and which offer to make.
    type: dashboard
    owner: *owner
    config: *churn
    depends_on:
      - ref('churn_customer_value')
      - ref('churn_customer_value_months')
      - ref('churn_offer_recommendations')
      - ref('churn_value_metrics')

  - name: churn_text_dashboard
    label: Words behind churn
    description: What leavers and stayers write about.
    type: dashboard
    owner: *owner
    config:
      enabled: >-
        {{ (var('churn_conversations', none) is not none and [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none)] != [none] * 3
        or var('churn_demo', none) in [none, 'inactivity'] and
        [var('churn_events', none), var('churn_subscriptions', none),
        var('churn_customers', none), var('churn_labels', none),
        var('churn_usage', none)] == [none] * 5) | as_bool }}
    depends_on:
      - ref('churn_keywords')
      - ref('churn_keyword_phrases')
      - ref('churn_keyword_customers')
      - ref('churn_attribute_ranking')

  - name: churn_drivers_dashboard
    label: Revenue drivers
    description: What drives revenue in each segment, and when that changed.
    type: dashboard
    owner: *owner
    config:
      enabled: >-
        {{ (var('churn_drivers', none) | string | lower == 'true'
        or var('churn_drivers', none) is none and (var('churn_usage', none) is not none
        or var('churn_demo', none) in [none, 'inactivity'] and
        [var('churn_events', none), var('churn_subscriptions', none),
        var('churn_customers', none), var('churn_labels', none),
        var('churn_usage', none)] == [none] * 5)) | as_bool }}
    depends_on:
      - ref('churn_segments')
      - ref('churn_segment_transitions')
      - ref('churn_causal_edges')
      - ref('churn_drift_events')
      - ref('churn_revenue_forecast')

  - name: churn_health_dashboard
    label: Health of the build
    description: Whether the last build worked, and what became of each row.
    type: dashboard
    owner: *owner
    depends_on:
      - ref('churn_data_quality')
      - source('churnhouse', 'churn_status')
