-- One row: the settings in force, for Python models, which cannot read vars.
-- depends_on: {{ ref('stg_churn__library') }}
{{ config(pre_hook=[
    "{{ churnhouse.check_host() }}",
    "{{ churnhouse.check_settings() }}",
    "{{ churnhouse.check_demo_is_safe() }}",
]) }}

select
    {{ 'true' if is_demo() else 'false' }} as is_demo,
    '{{ churn_definition() }}' as churn_definition,
    {{ setting('horizon_days') }} as horizon_days,
    cast({{ setting('base_rate') or 'null' }} as double) as base_rate,
    {{ quote_text(tojson(setting('trusted_features'))) }} as trusted_features,
    {{ 'true' if setting('retrain') else 'false' }} as is_retraining_requested,
    {{ 'true' if setting('tune') else 'false' }} as is_tuning_requested,
    {{ quote_text(setting('pinned_model') or '') }} as pinned_model_id,
    {{ quote_text(setting('text_encoder')) }} as text_encoder,
    '{{ settings_digest() }}' as settings_digest
