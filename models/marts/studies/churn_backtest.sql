-- One row per tested month and model.
{{ config(post_hook="{{ churnhouse.announce_backtest() }}") }}

select
    as_of_date,
    model_name,
    is_chosen,
    customer_count,
    churner_count,
    churn_rate,
    predicted_rate,
    auc,
    auc_low,
    auc_high,
    auc_gain,
    auc_gain_low,
    auc_gain_high,
    log_loss,
    calibration_error,
    top_tenth_churners,
    top_tenth_churner_share,
    top_tenth_churner_share_low,
    top_tenth_churner_share_high,
    top_tenth_revenue,
    top_tenth_revenue_share,
    top_tenth_revenue_share_low,
    top_tenth_revenue_share_high,
    {{ as_text(quote_text(definition_sentence())) }} as churn_definition,
    {{ as_text("'demo-backtest'" if is_demo() else "'backtest'") }} as model_id
from {{ ref('int_churn__backtest') }}
