"""Bad inputs stop the build with the cause and the cure. Inputs are read independently, so one
build can be refused for several at once."""

import pandas as pd
from staging import STAGING, reasons, write_json_lines, write_text

EVENTS = "customer_id,event_at"
PERIODS = "customer_id,start_date,end_date,monthly_amount"


def refusal(project, **settings):
    """The log of a refused build. A list of lines for an input stands for a CSV file."""
    for name in ["events", "subscriptions", "customers", "labels", "customers_to_score"]:
        if isinstance(lines := settings.get(f"churn_{name}"), list):
            settings[f"churn_{name}"] = write_text(project.folder / f"{name}.csv", *lines)
    return project.refusal(STAGING, **settings)


def test_files_that_cannot_be_read_are_refused(project):
    log = refusal(
        project,
        churn_events=["user,event_at", "a,2023-01-01"],
        churn_subscriptions=[PERIODS],
        churn_customers=project.folder / "absent.parquet",
        churn_labels="labels.xlsx",
    )
    assert "churn_events has no column customer_id (it has user, event_at)" in log
    assert "Set churn_columns: {events: {customer_id: your_column}}" in log
    assert "churn_subscriptions has no rows" in log
    assert "absent.parquet', but there is no such file" in log
    assert "churn_labels is 'labels.xlsx', which is neither a relation nor a file" in log


def test_damaged_files_are_refused_and_not_half_read(project):
    write_text(project.folder / "part1.csv", EVENTS, "a,2023-01-01", "b,2023-01-01")
    write_text(project.folder / "part2.csv", EVENTS, "c,2023-01-02", "d,2023-01-02,extra", "e")
    cut_off = write_text(project.folder / "cut.jsonl", '{"customer_id": 1}', '{"custom')
    log = refusal(
        project,
        churn_events=project.folder / "part*.csv",
        churn_subscriptions=[PERIODS, "a,2023-01-01,,1,200.00", "b,2023-01-01,,5"],
        churn_customers=cut_off,
        churn_labels=write_json_lines(project.folder / "l.jsonl", [{"customer_id": 1, "a": {}}]),
        churn_columns={"labels": {"churned": "a.typo"}},
    )
    assert "Error in model raw_churn__events" in log
    assert "subscriptions.csv' differ in length" in log
    assert "Malformed JSON" in log
    assert "churn_labels has no value at 'a.typo' in any row" in log


def test_values_that_could_be_misread_are_refused(project):
    log = refusal(
        project,
        churn_events=[EVENTS, "a,01/02/2023", "a,03/02/2023"],
        churn_subscriptions=[PERIODS, "a,2023-01-01,,1.200", "b,2023-01-01,,300"],
        churn_customers=project.parquet("floats", pd.DataFrame({"customer_id": [1.0]})),
        churn_labels=["customer_id,churned", "1.23457E+17,1"],
    )
    assert "event_at that can be read in two ways, such as '01/02/2023'" in log
    assert "set churn_time_format" in log
    assert "monthly_amount that can be read in two ways, such as '1.200'" in log
    assert "churn_customers holds customer_id as floating point" in log
    assert "churn_labels has the customer_id 1.23457E+17" in log


def test_values_that_cannot_be_read_are_refused(project):
    log = refusal(
        project,
        churn_events=[f"{EVENTS},amount", "a,2023-01-01,$5", "a,2023-01-01,€5"],
        churn_subscriptions=[PERIODS, "a,2023-01-01,2023-02-30,5", "b,2023-01-01,,5"],
        churn_customers=[
            "customer_id," + ",".join(f"c{n}" for n in range(1001)),
            "a" + ",1" * 1001,
        ],
        churn_labels=["customer_id,churned", "a,yes", "b,maybe"],
    )
    assert "amount in several currencies ($, €)" in log
    assert "end_date that cannot be read: 1 of 1, such as '2023-02-30'" in log
    assert "has 1001 attribute columns, and the limit is 1000" in log
    assert "churned that cannot be read: 1 of 2, such as 'maybe'" in log


def test_rows_that_contradict_each_other_are_refused(project):
    log = refusal(
        project,
        churn_events=[f"{EVENTS},event_id", "a,2023-01-01,1", "b,2023-01-02,1"],
        churn_subscriptions=[PERIODS, "a,1970-01-01,,5", "b,2023-01-01,,5"],
        churn_customers=["customer_id,plan", "a,gold", "a,silver"],
        churn_labels=["customer_id,churned", "b,yes", "b,no"],
        churn_customers_to_score=["customer_id,city", "a,Oslo"],
    )
    assert "churn_events has rows that share an event_id but differ" in log
    assert "churn_subscriptions has no usable time in over 10% of its rows" in log
    assert "churn_customers has rows that differ for the same customer, such as a" in log
    assert "churn_labels has rows that differ for the same customer, such as b" in log
    assert "lacks columns that churn_customers has: ['plan']" in log


def test_a_log_of_visitors_only_and_a_future_as_of_date_are_refused(project):
    events = [f"{EVENTS},anonymous_id", ",2023-01-01,phone"]
    log = refusal(project, churn_events=events, churn_as_of_date="2999-01-01")
    assert "churn_events has no row with a customer_id (never_signed_in 1)" in log
    assert "churn_as_of_date is 2999-01-01, which is after today" in log


def test_cancel_events_that_never_happen_are_refused(project):
    events = [f"{EVENTS},event_name", "a,2023-01-01,Cancel"]
    log = refusal(project, churn_events=events, churn_cancel_events=["cancel"])
    assert "no kept event has such a name. Spell it as churn_events does: ['Cancel']" in log


def test_too_many_event_names_are_refused(project):
    events = [f"{EVENTS},event_name", *(f"a,2023-01-01,/page/{n}" for n in range(50_001))]
    assert "over 50000 distinct event names" in refusal(project, churn_events=events)


def test_a_misspelt_mapping_is_refused(project):
    events, columns = [EVENTS, "a,2023-01-01"], {"events": {"ammount": "total"}}
    log = refusal(project, churn_events=events, churn_columns=columns)
    assert "churn_columns maps 'ammount', which is no column of churn_events" in log


def test_inputs_with_no_customers_in_common_are_refused(project):
    log = refusal(project, churn_events=[EVENTS, "7,2023-01-01"], churn_customers=[EVENTS, "007,"])
    assert "churn_customers and churn_events have almost no customer_id in common" in log


def test_a_stalled_feed_is_refused_and_leaves_the_last_outputs(project):
    lines = [EVENTS, *(f"{n},2023-03-{day:02}" for n in range(100) for day in range(1, 11))]
    events = write_text(project.folder / "log.csv", *lines, "1,never")
    project.build(STAGING, churn_events=events, churn_as_of_date="2023-03-14")

    stray_event = refusal(project, churn_events=[*lines, "1,2023-06-01"])
    assert "dries up after 2023-03-10, but the as-of date is 2023-06-02" in stray_event
    periods = [PERIODS, "1,2023-03-01,,5", "2,2023-04-01,,5"]
    behind = refusal(project, churn_events=events, churn_subscriptions=periods)
    assert "but churn_subscriptions goes on to 2023-04-01" in behind
    assert reasons(project, "churn_events") == {"kept": 1000, "unreadable_time": 1}
