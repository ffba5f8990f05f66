models:
  - name: int_churn__period_study_sample
    config: &study
      enabled: "{{ (var('churn_study', none) == 'period_counts') | as_bool }}"
  - {name: int_churn__period_study_features, config: *study}
  - name: int_churn__period_study_labels
    config:
      <<: *study
      post_hook: >-
        {% call churnhouse.announce() %}
        select 'as in the paper, ' || {{ churnhouse.as_text('count(distinct customer_id)') }}
        || ' customers whose ids are not numeric are left out as anonymous'
        from {{ ref('int_churn__visits') }}
        where not {{ churnhouse.matches('customer_id', '[0-9]+') }}
        and (select min(case when {{ churnhouse.matches('customer_id', '[0-9]+') }} then 1 else 0 end)
        from {{ this }}) = 1
        having count(*) > 0
        {% endcall %}
