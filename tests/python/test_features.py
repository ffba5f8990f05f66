import numpy as np
import pandas as pd
import pytest
from project import Project
from simulated import awkward_events, unpacked

from churnhouse.churn.encoding import PERIODS
from churnhouse.learning import packed

FEATURES = "+int_churn__features"


def periods_and_customers(seed):
    random = np.random.default_rng(seed)
    starts = pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 120, 300), "D")
    ids = random.integers(0, 90, 300).astype(str)
    periods = pd.DataFrame(
        {
            "customer_id": ids,
            "start_date": starts,
            "end_date": starts + pd.to_timedelta(random.integers(1, 50, 300), "D"),
            "monthly_amount": random.integers(5, 50, 300),
            "plan": random.choice(["small", "large"], 300),
        }
    )
    return periods, pd.DataFrame({"customer_id": ids, "valid_from": starts, "size": range(300)})


@pytest.mark.parametrize("has_subscriptions", [False, True])
def test_nothing_that_happens_on_or_after_a_date_changes_its_features(tmp_path, has_subscriptions):
    cutoff = pd.Timestamp("2024-03-23")

    def features(name, future_seed):
        project = Project(tmp_path / name)
        project.folder.mkdir()
        past, future = awkward_events(0), awkward_events(future_seed)
        old_periods, old_customers = periods_and_customers(0)
        new_periods, new_customers = periods_and_customers(future_seed)
        # A period that starts on the date covers it, and one that ends on it does not.
        later_ends = old_periods.end_date + pd.Timedelta(days=future_seed)
        old_periods.loc[old_periods.end_date > cutoff, "end_date"] = later_ends
        inputs = {
            "events": [past.query("event_at < @cutoff"), future.query("event_at >= @cutoff")],
            "customers": [
                old_customers.query("valid_from < @cutoff"),
                new_customers.query("valid_from >= @cutoff"),
            ],
        }
        if has_subscriptions:
            inputs["subscriptions"] = [
                old_periods.query("start_date <= @cutoff"),
                new_periods.query("start_date > @cutoff"),
            ]
        project.build(
            FEATURES,
            churn_inactivity_days=10,
            churn_grace_days=0,
            churn_as_of_date="2024-04-30",
            **{
                f"churn_{key}": project.parquet(key, pd.concat(rows))
                for key, rows in inputs.items()
            },
        )
        return unpacked(project.table("int_churn__features"))

    one, other = features("one", 5), features("other", 6)
    assert (one.as_of_date == cutoff).sum() > 20
    pd.testing.assert_frame_equal(
        *(each[each.as_of_date <= cutoff].reset_index(drop=True) for each in (one, other))
    )
    assert not one.equals(other)


def test_period_counts_sessions_and_recency_match_a_count_by_hand(project):
    events = awkward_events(7).dropna(subset="customer_id").sort_values("event_at")
    project.build(FEATURES, churn_events=project.parquet("events", events), churn_inactivity_days=7)
    features = project.table("int_churn__features")

    activity = events[~(events.amount < 0)]
    pauses = activity.groupby("customer_id").event_at.diff()
    activity = activity.assign(opens_session=~(pauses <= pd.Timedelta(minutes=30)))
    span, by_customer = pd.Timedelta(days=14), dict(list(activity.groupby("customer_id")))
    found = [
        packed.counts(features[name], PERIODS) for name in ["period_events", "period_sessions"]
    ]
    for row, event_counts, session_counts in zip(features.itertuples(), *found, strict=True):
        seen = by_customer[row.customer_id].query("event_at < @row.as_of_date")
        recent = seen[seen.event_at >= row.as_of_date - span]
        periods = (recent.event_at - (row.as_of_date - span)) // (span / 100)
        assert list(event_counts) == list(np.bincount(periods, minlength=100))
        assert list(session_counts) == list(np.bincount(periods, recent.opens_session, 100))
        assert row.days_since_last_visit == (row.as_of_date - seen.event_at.max().normalize()).days
        assert row.visits_ever == seen.event_at.dt.date.nunique()
