{# Joins, as `spells`, the last spell to have begun by each row's as_of_date. It may be over by then,
   since a cancellation can be backdated after the customer was scored. #}
{% macro last_spell(rows) -%}
    (
        select
            *,
            lead(active_from_date) over (partition by customer_id order by active_from_date, active_until_date)
                as next_from_date
        from {{ ref('int_churn__spells') }}
    ) as spells
        on {{ rows }}.customer_id = spells.customer_id
        and {{ rows }}.as_of_date >= spells.active_from_date
        and {{ rows }}.as_of_date < coalesce(spells.next_from_date, cast('9999-01-01' as date))
{%- endmacro %}
