-- One row per spine row. An example of an analyst's feature model: see docs/features.md.
{{ churnhouse.trailing_window(
    ref('demo_churn__support_tickets'),
    time_column='opened_at',
    days=30,
    features={'ticket_count_in_30_days': 'count(*)'},
) }}
