-- One row per customer to contact.
select
    candidates.customer_id,
    {% for name in display_names() %}
    candidates.display_{{ loop.index }} as {{ display_identifier(name) }},
    {% endfor %}
    candidates.list_rank,
    round(candidates.revenue_at_risk, 4) as revenue_at_risk,
    candidates.churn_probability,
    round(candidates.monthly_revenue, 4) as monthly_revenue,
    candidates.top_reason,
    candidates.last_seen_date,
    {{ 'offers.offer_id' if setting('offers') else as_text('null') }} as best_offer_id,
    coalesce(listings.as_of_date, gate.as_of_date) as first_listed_date,
    gate.model_id,
    gate.as_of_date
from {{ ref('int_churn__retention_candidates') }} as candidates
cross join {{ ref('int_churn__retention_gate') }} as gate
left join {{ ref('churn_retention_assignments') }} as listings
    on candidates.customer_id = listings.customer_id
    and not listings.is_held_out
    and gate.as_of_date >= listings.as_of_date
{% if setting('offers') %}
left join {{ ref('int_churn__valued_offers') }} as offers
    on candidates.customer_id = offers.customer_id and offers.offer_rank = 1
{% endif %}
where not candidates.is_held_out
