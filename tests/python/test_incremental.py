import numpy as np
import pandas as pd
from simulated import awkward_events, unpacked

SELECTED = "+int_churn__features +int_churn__sessions"
SETTINGS = {"churn_inactivity_days": 10, "churn_time_zone": "Europe/Paris"}
TABLES = ["int_churn__features", "int_churn__labels", "int_churn__sessions"]


def assert_equals_a_full_refresh(project, **settings):
    nightly = [unpacked(project.table(name)) for name in TABLES]
    assert project.dbt("build", "--full-refresh", "--select", SELECTED, **settings).succeeded
    for name, table in zip(TABLES, nightly, strict=True):
        pd.testing.assert_frame_equal(table, unpacked(project.table(name)))


def test_any_sequence_of_nights_equals_a_full_refresh(project):
    random, events = np.random.default_rng(0), awkward_events(8)
    # Few faults each night, or every day would be rebuilt and nothing be shown.
    delays = np.where(random.random(len(events)) < 0.01, random.integers(1, 100, len(events)), 0)
    events["arrival_day"] = (events.event_at - pd.Timestamp("2024-01-01")).dt.days + delays
    for day in [100, 101, 104, 110]:
        events.loc[events.sample(2, random_state=random).index, "amount"] = day
        events.loc[events.sample(2, random_state=random).index, "event_at"] -= pd.Timedelta(days=1)
        events = events[events.event_at.dt.dayofyear != day - 50]
        events = events.drop(events.sample(2, random_state=random).index)
        arrived = events[events.arrival_day <= day]
        loaded = pd.concat([arrived, arrived.sample(20, random_state=random)])
        path = project.parquet("events", loaded.sample(frac=1, random_state=random))
        log = project.build(SELECTED, churn_events=path, **SETTINGS).log

    assert 0 < int(log.split("int_churn__slots has ")[1].split()[0]) < 70
    assert_equals_a_full_refresh(project, churn_events=path, **SETTINGS)


def test_a_trusted_load_time_finds_late_and_corrected_rows(project):
    events = awkward_events(9).assign(loaded_at=pd.Timestamp("2024-05-01"))
    settings = SETTINGS | {"churn_trust_loaded_at": True}
    project.build(SELECTED, churn_events=project.parquet("events", events[5:]), **settings)
    events.loc[:10, ["amount", "loaded_at"]] = 77, pd.Timestamp("2024-05-02")
    path = project.parquet("events", events)
    project.build(SELECTED, churn_events=path, **settings)
    assert_equals_a_full_refresh(project, churn_events=path, **settings)


def test_a_changed_setting_rebuilds_the_past(project):
    path = project.parquet("events", awkward_events(10))
    project.build(SELECTED, churn_events=path, churn_inactivity_days=10)
    settings = SETTINGS | {"churn_events": path, "churn_ignored_events": ["buy"]}
    project.build(SELECTED, **settings)
    assert_equals_a_full_refresh(project, **settings)
