import numpy as np
import pandas as pd
from simulated import COMPANY, events_before, night

from churnhouse.demo import records

PERIODS = records.subscriptions(COMPANY)
ACTIVE = "+int_churn__active_customers"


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


def inputs(project, periods, events):
    return {
        "churn_subscriptions": project.parquet("periods", periods),
        "churn_events": project.parquet("events", events),
    }


def test_periods_that_lag_the_events_are_not_mass_churn(project):
    stale = PERIODS[PERIODS.start_date < night(-14)]
    log = project.refusal(ACTIVE, **inputs(project, stale, events_before(0)))
    assert "subscriptions have ended with hardly a renewal" in log

    contracts = stale.drop_duplicates("customer_id").assign(end_date=pd.NaT)
    log = project.refusal(ACTIVE, **inputs(project, contracts, events_before(0)))
    assert "no period has begun or ended" in log


def test_a_billing_day_whose_renewals_are_not_in_yet_is_scored_as_of_its_eve(project):
    starts = PERIODS.start_date.dt.to_period("M").dt.start_time
    monthly = PERIODS.assign(start_date=starts, end_date=starts + pd.DateOffset(months=1))
    october = monthly[starts < "2025-11-01"]
    project.build(ACTIVE, **inputs(project, october, events_before(-9)))
    active = project.table("int_churn__active_customers")
    assert set(active.as_of_date) == {pd.Timestamp("2025-10-31")}
    assert len(active) == october[october.start_date == "2025-10-01"].customer_id.nunique()


def test_dates_from_before_tracking_began_are_not_learned_from(project):
    periods, events = PERIODS[PERIODS.start_date <= night(0)], events_before(0)
    for days, has_events in [(130, True), (60, False)]:
        wrong_clock = events[:1].assign(event_at=night(-2000))
        recent = pd.concat([wrong_clock, events[events.event_at >= night(-days)]])
        project.build("+int_churn__features", **inputs(project, periods, recent))
        features = project.table("int_churn__features")
        assert (features.as_of_date.min() > night(-days)) == has_events
        assert features.visits_ever.notna().any() == has_events
