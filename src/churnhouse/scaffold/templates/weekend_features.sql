-- An example of a feature model. It is built once churn_feature_models names it.
-- isodow is DuckDB's: 1 is Monday.
{{ config(enabled='weekend_features' in var('churn_feature_models', [])) }}

{{ churnhouse.trailing_window(
    ref('stg_churn__events'),
    time_column='event_at',
    days=90,
    features={'weekend_share_in_90_days': 'avg(case when isodow(event_date) > 5 then 1 else 0 end)'},
) }}
