{# One row per as_of_date of a relation, with the lost days in that date's label window. #}
{% macro outage_days(rows) %}
    select
        dates.as_of_date,
        count(lost.lost_date) as outage_days
    from (select distinct as_of_date from {{ rows }}) as dates
    left join {{ ref('int_churn__lost_days') }} as lost
        on dates.as_of_date <= lost.lost_date
        and {{ churnhouse.add_days('dates.as_of_date', churnhouse.outcome_days()) }} > lost.lost_date
    group by dates.as_of_date
{% endmacro %}
