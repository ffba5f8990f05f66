-- One row per feature row with a past visit: recency, frequency, gaps and trend.
{% set horizon = setting('horizon_days') %}

with visits as (
    select
        spine.customer_id,
        spine.as_of_date,
        visits.activity_date,
        spine.as_of_number - visits.day_number as age_days
    from {{ ref('int_churn__event_rows') }} as spine
    inner join {{ numbered('int_churn__visits') }} as visits
        on spine.customer_id = visits.customer_id and spine.as_of_date > visits.known_date
),

ordered as (
    select
        *,
        row_number() over (partition by customer_id, as_of_date order by activity_date desc)
            as visits_ago,
        lead(age_days) over (partition by customer_id, as_of_date order by activity_date desc)
            as earlier_age_days
    from visits
),

gaps as (
    select
        *,
        {% for name, days in {'week': 7, 'horizon': horizon}.items() %}
        coalesce(
            floor((earlier_age_days - 1) / {{ days }}) > floor((age_days - 1) / {{ days }}), true
        ) as is_first_of_{{ name }},
        {% endfor %}
        earlier_age_days - age_days as gap_days
    from ordered
),

totals as (
    select
        customer_id,
        as_of_date,
        max(activity_date) as last_visit_date,
        min(age_days) as days_since_last_visit,
        {% for visits_ago in [2, 3, 5] %}
        max(case when visits_ago = {{ visits_ago }} then age_days end)
            as days_since_visit_{{ visits_ago }},
        {% endfor %}
        max(age_days) as tenure_days,

        count(*) as visits_ever,
        {% for days in [7, 30, 90, 365] %}
        count(case when age_days <= {{ days }} then 1 end) as visits_{{ days }}_days,
        {% endfor %}
        count(case when age_days <= {{ horizon }} then 1 end) as visits_last_horizon,
        count(case when age_days between {{ horizon + 1 }} and {{ 2 * horizon }} then 1 end)
            as visits_horizon_before,
        count(case when age_days between {{ 365 - horizon }} and 364 then 1 end) as visits_year_ago,
        -- Summed as whole numbers, so that the order of rows cannot change the last digit.
        {% for pace, horizons in {'fast': 0.25, 'medium': 1, 'slow': 4}.items() %}
        sum(floor(1e6 * exp(age_days * cast({{ -0.693 / (horizons * horizon) }} as double))))
        / 1e6 as visits_fading_{{ pace }},
        {% endfor %}
        count(case when is_first_of_week and age_days <= 91 then 1 end) as active_weeks_of_13,
        {% for horizons in [4, 12] %}
        count(case when is_first_of_horizon and age_days <= {{ horizons * horizon }} then 1 end)
            as active_horizons_{{ horizons }},
        {% endfor %}

        max(case when visits_ago = 1 then gap_days end) as last_gap_days,
        max(gap_days) as longest_gap_days,
        count(case when gap_days > {{ horizon }} then 1 end) as long_gap_count,
        {{ ratio('sum(gap_days)', 'count(gap_days)') }} as usual_gap_days,
        {{ ratio('sum(gap_days * gap_days)', 'count(gap_days)') }} as mean_squared_gap
    from gaps
    group by customer_id, as_of_date
)

select
    customer_id,
    as_of_date,
    {{ days_between('last_visit_date', 'as_of_date') }} as calendar_days_away,
    tenure_days,

    days_since_last_visit,
    days_since_visit_2,
    days_since_visit_3,
    days_since_visit_5,
    {{ ratio('days_since_last_visit', 'usual_gap_days') }} as silence_to_usual_gap,
    {{ ratio('days_since_last_visit', 'longest_gap_days') }} as silence_to_longest_gap,
    -- For those who come like clockwork, one day decides, which no smooth curve can show.
    case when visits_ever > 2 and days_since_last_visit > longest_gap_days + 1 then 1 else 0 end
        as silence_is_a_record,
    case
        when {{ add_days('last_visit_date', 'days_since_last_visit') }}
            > {{ add_months('last_visit_date', 1) }} then 1
        else 0
    end as silence_is_over_a_month,
    visits_fading_fast,

    visits_ever,
    visits_7_days,
    visits_30_days,
    visits_90_days,
    visits_365_days,
    visits_last_horizon,
    visits_fading_medium,
    visits_fading_slow,
    case when tenure_days >= 364 then visits_year_ago end as visits_same_weeks_last_year,
    -- The first visit only starts the clock. One more horizon keeps a newcomer's rate modest.
    {{ ratio(horizon ~ ' * (visits_ever - 1)', 'tenure_days + ' ~ horizon) }} as visits_per_horizon,

    usual_gap_days,
    last_gap_days,
    longest_gap_days,
    long_gap_count,
    active_weeks_of_13,
    case
        when visits_ever > 2 then {{ ratio('mean_squared_gap', 'power(usual_gap_days, 2)') }} - 1
    end as gap_irregularity,
    {% for horizons in [4, 12] %}
    {{ ratio(
        'active_horizons_' ~ horizons, 'least(' ~ horizons ~ ', ceil(tenure_days / ' ~ horizon ~ '))'
    ) }} as active_share_of_{{ horizons }}_horizons,
    {% endfor %}

    visits_horizon_before,
    {{ ratio('visits_last_horizon + 1', 'visits_horizon_before + 1') }} as visit_trend
from totals
