models:
  - name: int_churn__period_study_labels
    config: &study
      enabled: "{{ (var('churn_study', none) == 'period_counts') | as_bool }}"
  - {name: int_churn__period_study_sample, config: *study}
  - {name: int_churn__period_study_features, config: *study}
