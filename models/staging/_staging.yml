models:
  - name: stg_churn__as_of_date
    description: One row, with the morning for which customers are scored.

  - name: stg_churn__events
    description: One row per kept event whose customer was known before the as-of date.
    columns:
      - name: event_at
        description: When it happened, in UTC.
      - name: event_local_at
        description: The same time on the clocks of `churn_time_zone`.
      - name: event_date
        description: The local date.
      - name: known_date
        description: >
          The local date from which the event's customer was known. It is later than `event_date`
          for an anonymous event on a device that first signed in on a later day.
      - name: is_activity
        description: False for a negative amount and for a cancel event.
      - name: is_cancellation
        description: Whether its name is in `churn_cancel_events`.

  - name: stg_churn__subscriptions
    description: >
      One row per kept paid period that starts on or before the as-of date. `end_date` is as given,
      so it may be in the future. Null means open.

  - name: stg_churn__labels
    description: One row per customer whose outcome is known.

  - name: stg_churn__customers
    description: >
      One row per customer and version. `valid_from_date` is null when the input is undated, and may
      be after the as-of date.

  - name: stg_churn__customer_attributes
    description: >
      One row per customer, version and attribute that has a value. Values are text: plain numbers,
      ISO dates, true and false, or a category as written.

  - name: stg_churn__customers_to_score
    description: One row per customer in `churn_customers_to_score`.

  - name: stg_churn__to_score_attributes
    description: >
      One row per customer to score and attribute that has a value, named as in `churn_customers`.

  - name: stg_churn__conversation_probe
    config:
      enabled: "{{ (var('churn_conversations', none) is not none) | as_bool }}"

  - name: stg_churn__row_counts
    description: One row per input and reason. `churn_data_quality` publishes it.

  - name: stg_churn__inputs
    description: One row per input that churn scores wait for.
    columns:
      - name: last_date
        description: Its last event, period start or version. Null if it is undated.
      - name: row_count
        description: Rows kept.
      - name: matched_id_share
        description: The share of its customers who are also in the input that defines churn.
