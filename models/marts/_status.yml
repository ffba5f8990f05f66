# The hook at the end of a run writes churn_status, so dbt knows it as a source.
sources:
  - name: churnhouse
    schema: "{{ target.schema }}"
    tables:
      - name: churn_status
        description: How the last build went. One row per input and per family of outputs.
        config:
          loaded_at_field: published_at
          freshness:
            warn_after: {count: 30, period: hour}
            error_after: {count: 3, period: day}
        columns:
          - name: subject_kind
            description: "`input` or `outputs`."
          - name: subject_name
            description: The input's var, or the family, which is `churn`, `text`, `value`, `drivers` or `retention`.
          - name: state
            description: >
              For an input, `read`, `failed` or `not_read`. For outputs, `published`, `empty`,
              `failed`, `not_built`, or `kept_newer` after a build for an earlier date.
          - name: message
            description: The first fault, or why something is missing.
          - name: as_of_date
            description: The date that the input was read for, or of the outputs that are in place.
          - name: last_date
            description: The input's last event, period start or version.
          - name: row_count
            description: Rows kept, or the rows of the family's main table.
          - name: matched_id_share
            description: The share of the input's customers who are in the input that defines churn.
          - name: churn_definition
            description: "{{ doc('churn_churn_definition') }}"
          - name: model_id
            description: "{{ doc('churn_model_id') }}"
          - name: published_at
            description: When the outputs that are in place were published, in UTC.
          - name: checked_at
            description: When the last build began, in UTC.

      - name: churn_events
        identifier: churn_status
        description: The row of `churn_status` for the events, to watch how recent they are.
        config:
          # Without events there is nothing to be stale.
          loaded_at_query: >
            select case when count(*) = 0 then {{ dbt.current_timestamp() }}
            else cast(max(last_date) as timestamp) end
            from {{ this }} where subject_name = 'churn_events'
          freshness:
            warn_after: {count: 3, period: day}
            error_after: {count: 8, period: day}
