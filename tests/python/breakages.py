"""For each dbt test, changes to the finished demo that it must catch."""

FIRST = "(select min(customer_id) from int_churn__scores)"
BREAKAGES = {
    "features_see_only_the_past": [
        "update int_churn__features set visits_ever = visits_ever + 1",
        "update int_churn__features set calendar_days_away = 0",
        "update int_churn__features set spend_ever = spend_ever + 1",
    ],
    "label_windows_have_passed": ["update stg_churn__as_of_date set as_of_date = as_of_date - 1"],
    "labels_agree_with_the_inputs": [
        "update int_churn__training_sample set has_churned = true",
        "update int_churn__training_sample set has_churned = false",
    ],
    "splits_do_not_overlap": [
        "update int_churn__training_sample set split_name = 'train' where split_name = 'between'",
    ],
    "balanced_sets_are_balanced": [
        "update int_churn__training_sample set is_in_balanced_set = true",
    ],
    "each_split_has_both_classes": [
        "delete from int_churn__training_sample where has_churned and split_name = 'test'",
    ],
    "each_active_customer_has_one_score": [
        f"delete from int_churn__scores where customer_id = {FIRST}",
        f"delete from int_churn__active_customers where customer_id = {FIRST}",
        "insert into int_churn__scores from int_churn__scores limit 1",
        *(
            f"update int_churn__scores set churn_probability = {value} where customer_id = {FIRST}"
            for value in ["1.01", "-0.01", "null", "'nan'"]
        ),
    ],
    "rows_read_equal_rows_kept_plus_dropped": [
        f"delete from base_churn__events where customer_id = {FIRST}",
        "update stg_churn__row_counts set row_count = row_count + 1",
    ],
    "value_targets_are_known_and_consistent": [
        "update int_churn__value_targets set month_number = month_number + 1",
        "update int_churn__value_targets set revenue = null where month_number = 3",
        "update int_churn__value_targets set can_pay = false",
    ],
    "open_offers_are_masked": [
        "update base_churn__offers set decided_date = '2026-02-01'",
        "update int_churn__value_rows set is_accepted = false where is_accepted",
    ],
    "each_valued_customer_has_sound_months": [
        "delete from int_churn__valued_months where month_number = 2",
        "update int_churn__valued_months set revenue_high = 0",
        *(
            f"update int_churn__valued_months set {change} where customer_id = {FIRST}"
            for change in [
                "expected_revenue = -1",
                "expected_revenue = 'nan'",
                "survival_probability = 2",
            ]
        ),
    ],
    "each_customer_has_one_best_offer": [
        "update int_churn__valued_offers set is_supported = false",
        "delete from int_churn__valued_offers where offer_id is null",
        "update int_churn__valued_offers set net_value = 'nan' where offer_rank = 2",
    ],
    "causal_statistics_count_every_customer": [
        "delete from churn_causal_statistics where part_number = 1",
    ],
    "the_list_is_ranked_by_what_is_at_risk": [
        "delete from int_churn__retention_candidates where list_rank = 2",
        "insert into int_churn__retention_candidates "
        "from int_churn__retention_candidates where is_held_out",
        "update int_churn__retention_candidates set list_rank = 101 where is_held_out",
        "update int_churn__retention_candidates set revenue_at_risk = list_rank",
        "update int_churn__retention_candidates set revenue_at_risk = 'nan' where list_rank = 1",
    ],
    "each_customer_is_assigned_once": [
        "update churn_retention_assignments set is_first = false",
        "update churn_retention_assignments set format_version = 2",
        *(
            "insert into churn_retention_assignments select * replace "
            f"(false as is_first, {change}) from churn_retention_assignments"
            for change in ["as_of_date + 1 as as_of_date", "not is_held_out as is_held_out"]
        ),
    ],
}
