"""Each definition of churn, on random inputs, against the same rule worked out day by day."""

from datetime import date, timedelta

import numpy as np
import pandas as pd
from simulated import awkward_events

LABELS = "+int_churn__outcomes +int_churn__active_customers +int_churn__customer_months"


def window(start, days):
    return {start + timedelta(each) for each in range(days)}


def days_by_customer(events):
    return events.groupby("customer_id").event_at.agg(lambda times: set(times.dt.date))


def assert_labels(project, customers, is_active, has_churned):
    dates = project.table("int_churn__as_of_dates").as_of_date.dt.date
    expected = {
        (customer, day): has_churned(customer, day)
        for customer in customers
        for day in dates
        if is_active(customer, day)
    }
    assert set(expected.values()) == {True, False}
    rows = project.table("int_churn__outcomes")
    assert len(rows) == len(expected)
    assert {(c, d.date()): label for c, d, label in rows.itertuples(index=False)} == expected

    active = project.table("int_churn__active_customers")
    tonight = active.as_of_date[0].date()
    assert list(active.customer_id) == sorted(c for c in customers if is_active(c, tonight))


def test_inactivity_is_silence_from_local_midnight_on_and_a_refund_does_not_break_it(project):
    events = awkward_events(1).dropna(subset="customer_id")
    local_times = events.event_at.dt.tz_localize("UTC").dt.tz_convert("America/New_York")
    project.build(
        LABELS,
        churn_events=project.parquet("events", events.assign(event_at=local_times)),
        churn_inactivity_days=10,
        churn_time_zone="America/New_York",
    )
    visits = days_by_customer(events.assign(event_at=local_times)[~(events.amount < 0)])
    assert_labels(
        project,
        visits.index,
        is_active=lambda customer, day: bool(visits[customer] & window(day - timedelta(10), 10)),
        has_churned=lambda customer, day: not visits[customer] & window(day, 10),
    )


def test_an_event_from_a_wrong_clock_is_no_history_and_a_monthly_payer_counts_once(project):
    days = pd.date_range("2024-01-01", periods=9, freq="30D")
    payments = pd.DataFrame({"customer_id": "payer", "event_at": days[2:], "amount": 30.0})
    events = pd.concat([awkward_events(4, days=250).dropna(subset="customer_id"), payments])
    wrong_clock = events[:1].assign(event_at=pd.Timestamp("2010-01-01"))
    project.build(LABELS, churn_events=project.parquet("events", pd.concat([events, wrong_clock])))
    assert project.table("int_churn__history").history_days.item() == 250

    months = project.sql("from int_churn__customer_months where customer_id = 'payer'")
    assert list(months.monthly_revenue.dropna()) == [30.44] * 5


def test_a_cancel_event_is_churn_and_later_activity_is_a_return(project):
    events = awkward_events(2).dropna(subset="customer_id")
    project.build(
        LABELS,
        churn_events=project.parquet("events", events),
        churn_cancel_events=["cancel"],
        churn_horizon_days=14,
    )
    is_cancel = events.event_name == "cancel"
    cancels = events[is_cancel].groupby("customer_id").event_at.agg(list)
    visits = events[~is_cancel & ~(events.amount < 0)].groupby("customer_id").event_at.agg(list)

    def last(times, day):
        return max((time for time in times if time.date() < day), default=pd.Timestamp.min)

    assert_labels(
        project,
        visits.index,
        is_active=lambda each, day: (
            last(visits[each], day) > last(cancels.get(each, []), day) + pd.Timedelta(hours=1)
        ),
        has_churned=lambda each, day: any(
            time.date() in window(day, 14) for time in cancels.get(each, [])
        ),
    )


def test_a_subscription_churns_when_cover_ends_and_does_not_resume_within_the_grace_days(project):
    random, periods = np.random.default_rng(3), []
    for customer in map(str, range(150)):
        start = date(2024, 1, 1) + timedelta(int(random.integers(150)))
        for _ in range(random.integers(1, 9)):
            end = start + timedelta(int(random.choice([1, 30, 30, 90])))
            periods.append((customer, start, None if random.random() < 0.04 else end, 10))
            start = end + timedelta(int(random.choice([-20, 0, 0, 0, 1, 7, 8, 40])))
    rows = pd.DataFrame(
        periods, columns=["customer_id", "start_date", "end_date", "monthly_amount"]
    )
    project.build(
        LABELS,
        churn_subscriptions=project.parquet("periods", rows),
        churn_as_of_date="2024-10-15",
    )

    cover = {customer: set() for customer in rows.customer_id}
    for customer, start, end, _ in periods:
        cover[customer] |= window(start, (end - start).days if end else 900)
    ends = {
        customer: {day + timedelta(1) for day in days if not days & window(day + timedelta(1), 8)}
        for customer, days in cover.items()
    }
    assert_labels(
        project,
        cover,
        is_active=lambda customer, day: day in cover[customer],
        has_churned=lambda customer, day: bool(ends[customer] & window(day, 35)),
    )

    months = project.sql("from int_churn__customer_months where has_churned")
    assert sorted(zip(months.customer_id, months.month_start_date.dt.month, strict=True)) == sorted(
        (customer, end.month)
        for customer in ends
        for end in ends[customer]
        if date(2024, 2, 1) <= end < date(2024, 10, 1)
        or (end.month == 1 and rows.start_date.min() == date(2024, 1, 1) and end.year == 2024)
    )
