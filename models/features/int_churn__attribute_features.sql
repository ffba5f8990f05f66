-- One row per feature row whose customer has attributes: those of the last version before the date.
with feature_rows as (
    select
        spine.*,
        spine.as_of_date = tonight.as_of_date
        and {{ 'true' if setting('customers_to_score') else 'false' }} as is_in_later_snapshot
    from {{ ref('int_churn__feature_rows') }} as spine
    cross join {{ ref('stg_churn__as_of_date') }} as tonight
)

select
    feature_rows.customer_id,
    feature_rows.as_of_date,
    versions.packed_attribute
from feature_rows
inner join {{ ref('int_churn__attribute_versions') }} as versions
    on feature_rows.customer_id = versions.customer_id
where not feature_rows.is_in_later_snapshot
    {% if churn_definition() == 'labels' %}
    and versions.replaced_date is null
    {% else %}
    and {{ is_in_force('versions', 'feature_rows.as_of_date') }}
    {% endif %}

union all

select
    customer_id,
    feature_rows.as_of_date,
    {{ pack(packable('attribute_name'), packable('attribute_value')) }} as packed_attribute
from feature_rows
inner join {{ ref('stg_churn__to_score_attributes') }} using (customer_id)
where feature_rows.is_in_later_snapshot
group by customer_id, feature_rows.as_of_date
