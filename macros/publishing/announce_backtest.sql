{# The answer in a few lines, for those who do not open the table. #}
{% macro announce_backtest() %}
    {% set query %}
        select model_name, count(*), avg(auc), sum(top_tenth_churners), sum(churner_count), sum(top_tenth_revenue)
        from {{ this }}
        group by model_name
        order by 3 desc, 1
    {% endset %}
    {% for name, months, auc, found, churners, revenue in (run_query(query).rows if execute else []) %}
        {% do log('churnhouse: {:<20} mean AUC {:.3f} over {} months; the top tenth held {:,.0f} of {:,.0f} churners'
            .format(name, auc, months, found, churners)
            ~ (', who brought {:,.0f} a month'.format(revenue) if revenue else ''), info=true) %}
    {% endfor %}
    {% call churnhouse.announce() %}
        select 'These figures are without text: ' || text_fault from {{ ref('int_churn__text_state') }}
        where text_fault is not null
    {% endcall %}
{% endmacro %}
