{# If many churners come back, the silence that counts as churn is too short for this business. #}
{% macro advise_on_comebacks() %}
    {% set days, many = churnhouse.setting('inactivity_days'), 0.3 %}
    {% call churnhouse.announce() %}
        with candidates as (
            {% for factor in [1, 1.5, 2, 3, 4, 6] if factor * days <= 730 %}
            select {{ (factor * days) | round | int }} as silent_days {{ 'union all' if not loop.last }}
            {% endfor %}
        ),

        silences as (
            select
                {{ days }} + {{ churnhouse.days_between('spells.churn_date', 'tonight.as_of_date') }} as watched_days,
                {{ days }} + {{ churnhouse.days_between('spells.churn_date', 'spells.return_date') }} as gap_days
            from {{ ref('int_churn__spells') }} as spells
            cross join {{ ref('int_churn__gate') }} as tonight
            where {{ churnhouse.is_defined_by('inactivity') }}
        ),

        -- A silence counts once its customer has had as long again to come back.
        shares as (
            select silent_days, {{ churnhouse.ratio('count(gap_days)', 'count(*)') }} as return_share
            from candidates
            inner join silences on watched_days >= 2 * silent_days and coalesce(gap_days > silent_days, true)
            group by silent_days
            having count(*) >= 30
        ),

        better as (
            select * from shares
            where silent_days > {{ days }}
            order by greatest(return_share, {{ many }}), silent_days
            limit 1
        )

        select {{ churnhouse.as_text('cast(100 * shares.return_share as integer)') }}
            || '% of churners came back, so {{ days }} days of silence may be too few. ' || coalesce(
                'With churn_inactivity_days: ' || {{ churnhouse.as_text('better.silent_days') }} || ', '
                    || {{ churnhouse.as_text('cast(100 * better.return_share as integer)') }} || '% would have.'
                    || case when better.return_share > 0.5 then ' Here even a long silence seldom means leaving for good.' else '' end,
                'Try churn_inactivity_days: {{ 2 * days }} once there is more history.'
            )
        from shares
        left join better on better.return_share < shares.return_share
        where shares.silent_days = {{ days }} and shares.return_share > {{ many }}
    {% endcall %}

    {% call churnhouse.announce() %}
        select 'Most customers are active again within a week of a cancel event, and count as having come '
            || 'back. If they stay until their paid period ends, define churn with churn_subscriptions.'
        from {{ ref('int_churn__spells') }}
        where {{ churnhouse.is_defined_by('cancel_events') }}
        having 2 * count(case when return_date <= {{ churnhouse.add_days('churn_date', 7) }} then 1 end) > count(churn_date)
    {% endcall %}
{% endmacro %}
