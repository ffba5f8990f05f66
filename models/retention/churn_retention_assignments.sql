-- One row per customer and group, from the first night on which they were in it.
-- Rows are only ever added, since a list may have been acted on before its night is built again.
{{ history_table() }}
{{ relied_on_config(incremental_strategy='append') }}
{{ config(schema=none) }}

with earlier as (
    {% if is_incremental() %}
    select
        customer_id,
        is_held_out
    from {{ this }}
    {% else %}
    select
        {{ as_text('null') }} as customer_id,
        false as is_held_out
    {% endif %}
)

select
    candidates.customer_id,
    candidates.is_held_out,
    other_group.customer_id is null as is_first,
    cast({{ holdout_share() }} as double) as holdout_share,
    candidates.churn_probability,
    candidates.revenue_at_risk,
    gate.model_id,
    gate.churn_definition,
    1 as format_version,
    gate.as_of_date
from {{ ref('int_churn__retention_candidates') }} as candidates
inner join {{ ref('int_churn__retention_gate') }} as gate on gate.is_latest
left join earlier as same_group
    on candidates.customer_id = same_group.customer_id
    and candidates.is_held_out = same_group.is_held_out
left join earlier as other_group
    on candidates.customer_id = other_group.customer_id
    and candidates.is_held_out <> other_group.is_held_out
where same_group.customer_id is null
