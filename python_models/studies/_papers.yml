models:
  - name: int_churn__period_study
    config:
      enabled: "{{ (var('churn_study', none) == 'period_counts') | as_bool }}"
    description: The rows of each of the period-count study's tables, told apart by `table_name`.
  - name: int_churn__casino_study
    config:
      enabled: "{{ (var('churn_study', none) == 'casino') | as_bool }}"
    description: The rows of each of the casino study's tables, told apart by `table_name`.
