models:
  - name: churn_data_quality
    description: >
      What became of every row that was read. One row per input and reason. An input's row counts
      add up to its rows read.
    columns:
      - name: input_name
        data_type: string
        description: The input's var, such as `churn_events`.
      - name: reason
        data_type: string
        description: "`kept`, or why the rows were dropped. docs/inputs.md lists the reasons."
      - name: row_count
        data_type: bigint
        description: How many rows.
      - name: amount
        data_type: decimal(38, 4)
        description: The sum of their amounts, or of their monthly amounts. Null if they have none.
      - name: unusable_amount_count
        data_type: bigint
        description: How many of these rows had an amount that was unreadable or not finite.
      - name: as_of_date
        data_type: date
        description: "{{ doc('churn_as_of_date') }}"
