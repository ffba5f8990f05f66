import numpy as np
import pandas as pd


def test_annual_contracts_are_also_judged_among_those_due_to_renew(project):
    random, terms = np.random.default_rng(0), []
    seats = random.integers(1, 50, 1500)
    for customer, seat_count in enumerate(seats):
        start = pd.Timestamp("2021-01-01") + pd.Timedelta(days=random.integers(1000))
        while start.year < 2025:
            end = start + pd.DateOffset(years=1)
            terms.append((customer, start, end, end, 100))
            if random.random() < (0.5 if seat_count < 10 else 0.1):
                break
            start = end
    columns = ["customer_id", "start_date", "end_date", "renewal_date", "monthly_amount"]
    customers = pd.DataFrame({"customer_id": range(len(seats)), "seats": seats, "status": "active"})
    run = project.build(
        churn_subscriptions=project.parquet("terms", pd.DataFrame(terms, columns=columns)),
        churn_customers=project.parquet("customers", customers),
        churn_static_attributes=["seats"],
    )

    assert "would give away the past: ['status']" in run.log
    aucs = project.sql("from churn_model_metrics where is_champion").set_index("evaluation").auc
    assert aucs["later dates"] > 0.9 > aucs["later dates, due to renew"] > 0.55
    reasons = project.table("churn_reasons")
    assert reasons.sentence.str.startswith("Due to renew in").any()
    assert "seats" in set(reasons.feature_name)
