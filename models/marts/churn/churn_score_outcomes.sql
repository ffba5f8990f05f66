-- One row per past date whose scores can now be judged.
{{ history_table() }}

with scores as (
    select * from {{ ref('int_churn__judged_scores') }}
),

-- Equal scores share their mean rank, and so fall in the same tenth.
ranked as (
    select
        *,
        rank() over (partition by as_of_date order by churn_probability)
        + (count(*) over (partition by as_of_date, churn_probability) - 1) / 2 as mean_rank,
        count(*) over (partition by as_of_date) as customer_count,
        greatest(1e-9, case when churned = 1 then churn_probability else 1 - churn_probability end)
            as likelihood
    from scores
),

tenths as (
    select
        as_of_date,
        model_id,
        has_outage,
        count(*) as customer_count,
        sum(churned) as churner_count,
        sum(churn_probability) as predicted_count,
        sum(churned * mean_rank) as churner_ranks,
        sum(-ln(likelihood)) as log_loss,
        sum(power(churn_probability - churned, 2)) as squared_error,
        sum(case when risk_band = 'high' then churned else 0 end) as high_band_churners
    from ranked
    group by as_of_date, model_id, has_outage, floor(10 * (mean_rank - 1) / customer_count)
)

select
    model_id,
    cast(sum(customer_count) as bigint) as customer_count,
    cast(sum(churner_count) as bigint) as churner_count,
    round({{ ratio('sum(predicted_count)', 'sum(customer_count)') }}, 6) as predicted_rate,
    round({{ ratio('sum(churner_count)', 'sum(customer_count)') }}, 6) as observed_rate,
    round({{ ratio(
        'sum(churner_ranks) - sum(churner_count) * (sum(churner_count) + 1) / 2',
        'sum(churner_count) * sum(customer_count - churner_count)',
    ) }}, 6) as auc,
    round({{ ratio('sum(log_loss)', 'sum(customer_count)') }}, 6) as log_loss,
    round({{ ratio('sum(squared_error)', 'sum(customer_count)') }}, 6) as brier_score,
    round({{ ratio('sum(abs(predicted_count - churner_count))', 'sum(customer_count)') }}, 6)
        as calibration_error,
    round({{ ratio('sum(high_band_churners)', 'sum(churner_count)') }}, 6) as high_band_share,
    has_outage,
    1 as format_version,
    as_of_date
from tenths
group by as_of_date, model_id, has_outage
