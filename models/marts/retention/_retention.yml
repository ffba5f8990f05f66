models:
  - name: churn_retention_list
    config:
      # Off when churn_usage is the only input: see the macro `has_churn`.
      enabled: &has_churn >-
        {{ (var('churn_usage', none) is none or [var('churn_events', none),
        var('churn_subscriptions', none), var('churn_customers', none),
        var('churn_labels', none)] != [none] * 4) | as_bool }}
      contract:
        # A contract names every column, and this file cannot name the user's.
        enforced: "{{ (not var('churn_display_columns', none)) | as_bool }}"
    description: >
      Whom to contact. One row per customer, up to `churn_retention_capacity`, with the columns that
      `churn_display_columns` names. Held-out customers are not on it.
    columns:
      - name: customer_id
        data_type: string
        description: "{{ doc('churn_customer_id') }}"
      - name: list_rank
        data_type: bigint
        description: >
          1 for the most revenue at risk, or without amounts for the likeliest to churn.
      - name: revenue_at_risk
        data_type: double
        description: >
          The monthly revenue that is expected to leave with them: `churn_probability` times
          `monthly_revenue`. Null without amounts.
      - name: churn_probability
        data_type: double
        description: "{{ doc('churn_churn_probability') }}"
      - name: monthly_revenue
        data_type: double
        description: >
          Their subscriptions' monthly amounts, or else their mean monthly spend over the past
          year. Null without amounts.
      - name: top_reason
        data_type: string
        description: "{{ doc('churn_top_reason') }}"
      - name: last_seen_date
        data_type: date
        description: The day of their last activity. Null if they have no events.
      - name: best_offer_id
        data_type: string
        description: The recommended offer. Null if making none is best, or none can be judged.
      - name: first_listed_date
        data_type: date
        description: The first night on which they were on the list.
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"

  - name: churn_retention_results
    config:
      enabled: *has_churn
    description: >
      What being listed achieved. One row per hold-out share and month of first listing, and one for
      all of a share's months. A snapshot has none.
    columns:
      - name: cohort_name
        data_type: string
        description: Such as `2025-11, 10% held out` or `All months, 10% held out`.
      - name: cohort_month
        data_type: date
        description: The first of the month. Null for all months.
      - name: holdout_share
        data_type: double
        description: >
          `churn_holdout_share` when these customers were assigned.
      - name: listed_count
        data_type: bigint
        description: Listed customers whose outcome is known, contacted or not.
      - name: held_out_count
        data_type: bigint
        description: Held-out customers who would have been listed, and whose outcome is known.
      - name: waiting_count
        data_type: bigint
        description: Customers of either group whose outcome is not known yet.
      - name: missing_count
        data_type: bigint
        description: >
          Customers of either group who are left out, since the inputs no longer show them as
          customers by the night of their assignment.
      - name: listed_churn_rate
        data_type: double
        description: >
          The share of `listed_count` who churned, counting from their first night on the list.
      - name: held_out_churn_rate
        data_type: double
        description: The same for `held_out_count`.
      - name: churn_reduction
        data_type: double
        description: >
          `held_out_churn_rate` less `listed_churn_rate`, so 0.05 is five customers kept for each
          hundred listed. Null until the groups can be compared.
      - name: churn_reduction_low
        data_type: double
        description: The low end of its 95% interval.
      - name: churn_reduction_high
        data_type: double
        description: The high end of that interval.
      - name: verdict
        data_type: string
        description: >
          `less churn`, `more churn` or `no clear difference` by the interval. Without one, `too
          early`, `too few` or `nobody held out`.
      - name: has_outage
        data_type: boolean
        description: "{{ doc('churn_has_outage') }}"
      - name: model_id
        data_type: string
        description: "{{ doc('churn_model_id') }}"
      - name: churn_definition
        data_type: string
        description: "{{ doc('churn_churn_definition') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"
