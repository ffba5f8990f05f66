-- One row per spine row and column of the analysts' feature models, with its value as text.
{{ config(
    pre_hook="{{ churnhouse.check_feature_grain() }}",
    post_hook="{{ churnhouse.check_past_values_stay() }}",
) }}

select
    customer_id,
    as_of_date,
    {{ as_text('null') }} as feature_name,
    {{ as_text('null') }} as feature_value
from {{ ref('churn_feature_spine') }}
where false

{% for column in custom_columns() %}
union all

select
    spine.customer_id,
    spine.as_of_date,
    {{ quote_text(column.name) }} as feature_name,
    {{ as_text('features.' ~ column.sql) }} as feature_value
from {{ ref('churn_feature_spine') }} as spine
left join {{ column.relation }} as features
    on spine.customer_id = features.customer_id and spine.as_of_date = features.as_of_date
{% endfor %}
