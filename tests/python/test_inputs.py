"""Inputs as people deliver them. A build is slow, so each carries many faults at once."""

import gzip
import shutil
from datetime import UTC, date, datetime
from decimal import Decimal

import duckdb
import pandas as pd
import pytest
from project import ROOT, Project
from staging import STAGING, reasons, rows, write_csv, write_json_lines, write_text

ODD_NAME = "it's {{ 6 * 7 }} \\ $$ %s"
ODD_COLUMN = 'Größe "{{ x }}" %d'


@pytest.fixture(scope="module")
def messy(tmp_path_factory):
    """Text files from a company in Chicago, where 12:00 in June is 17:00 UTC."""
    folder = tmp_path_factory.mktemp("it's messy")
    times = [
        "2023-06-05 12:00:00",
        "2023-06-05T12:00",
        "2023-06-05 12:00:00 PM",
        "2023/06/05 12:00",
        "5 Jun 2023 12:00:00",
        "June 5, 2023 12:00 PM",
        "2023-06-05T17:00:00.000Z",
        "2023-06-05 17:00:00 UTC",
        "2023-06-05T22:30:00+05:30",
        "2023-06-05 10:00:00 -0700",
        "1685984400",
        "1685984400000",
        "1685984400000000",
    ]
    amounts = ["$1,200.50", "($7.25)", "-$3", "4e2", " 0.10 ", "NaN", "inf", "NULL"]
    events = [
        *[("clock", "", time, "visit", "", "") for time in times],
        *[("payer", "", "2023-06-06 09:00:00", "pay", amount, "") for amount in amounts],
        (" 007 ", "", "2023-06-06 23:59:59", f" {ODD_NAME} ", "", ""),
        ("7", "", "2023-06-07 00:00:00", "quit", "", ""),
        ("#8", "", "2023-06-07 10:00:00", "visit", "", ""),
        ("7", "", "2023-06-20 10:00:00", "newsletter", "", ""),
        ("twin", "", "2023-06-08 10:00:00", "later", "", "k1"),
        ("twin", "", "2023-06-07 10:00:00", "earlier", "", "k1"),
        ("twin", "", "2023-06-07 10:00:00", "earlier", "", "k1"),
        ("NULL", "", "2023-06-07 10:00:00", "visit", "", ""),
        ("7", "", "", "visit", "", ""),
        ("7", "", "1900-01-01 00:00:00", "visit", "", ""),
        ("7", "", "2999-01-01 00:00:00", "visit", "", ""),
        ("", "kiosk", "2023-06-01 10:00:00", "before_anyone", "", ""),
        ("ann", "kiosk", "2023-06-02 10:00:00", "sign_in", "", ""),
        ("", "kiosk", "2023-06-03 10:00:00", "after_ann", "", ""),
        ("bob", "kiosk", "2023-06-03 10:01:00", "sign_in", "", ""),
        ("", "kiosk", "2023-06-09 10:00:00", "after_bob", "", ""),
        ("", "stranger", "2023-06-09 10:00:00", "visit", "", ""),
    ]
    title = [("Activity", *[""] * 5), [""] * 6]
    header = ("Customer ID", "anonymousId", "WHEN", " Event Name ", "amount", "event-id")
    periods = [
        ("customer_id", "start_date", "end_date", "monthly_amount", "plan"),
        ("007", "13.01.2023", "31.12.9999", "1.200,50 €", "Prämie"),
        ("7", "01.02.2023", "", "9,90", ""),
        ("ann", "01.03.2023", "01.03.2023", "5", ""),
        ("bob", "12.06.2023", "", "5", ""),
    ]
    customers = [
        ("customer_id", "valid_from", "plan"),
        ("ann", "2023-06-01T03:00:00Z", "trial"),
        ("7", "2023-06-01 15:00:00", "gold"),
        ("7", "2023-06-01 09:00:00", "silver"),
        ("7", "2023-06-04 09:00:00", "NA"),
    ]
    project = Project(tmp_path_factory.mktemp("messy"))
    project.build(
        STAGING,
        churn_events=write_csv(folder / "events.csv", [*title, header, *events], "utf-8-sig"),
        churn_subscriptions=write_csv(folder / "periods.csv", periods, "utf-16", delimiter=";"),
        churn_customers=write_csv(folder / "customers.tsv", customers, delimiter="\t"),
        churn_columns={"events": {"event_at": "when"}},
        churn_csv_options={"subscriptions": {"encoding": "utf-16"}},
        churn_time_zone="America/Chicago",
        churn_ignored_events=["newsletter"],
        churn_cancel_events=["quit", ODD_NAME],
    )
    return project


def events_of(project, columns, *customer_ids):
    return rows(project, columns, f"stg_churn__events where customer_id in {list(customer_ids)}")


def test_every_spelling_of_a_time_gives_the_same_instant(messy):
    times = events_of(messy, "event_at, event_local_at", "clock")
    assert times == [("2023-06-05 17:00:00", "2023-06-05 12:00:00")] * 13


def test_amounts_are_read_with_their_signs_and_equal_events_without_an_id_all_stay(messy):
    assert events_of(messy, "amount, is_activity", "payer") == [
        ("-3.0000", "false"),
        ("-7.2500", "false"),
        ("0.1000", "true"),
        ("1200.5000", "true"),
        ("400.0000", "true"),
        *[(None, "true")] * 3,
    ]
    assert rows(messy, "sum(unusable_amount_count)", "churn_data_quality") == [("2",)]


def test_ids_and_names_stay_text_and_days_begin_at_local_midnight(messy):
    columns = "customer_id, event_date, event_name, is_cancellation, is_activity"
    assert events_of(messy, columns, "007", "7", "#8") == [
        ("#8", "2023-06-07", "visit", "false", "true"),
        ("007", "2023-06-06", ODD_NAME, "true", "false"),
        ("7", "2023-06-07", "quit", "true", "false"),
    ]


def test_the_earliest_event_with_an_id_stays(messy):
    assert events_of(messy, "event_name", "twin") == [("earlier",)]


def test_a_shared_device_is_resolved_without_hindsight(messy):
    assert events_of(messy, "customer_id, event_name, known_date", "ann", "bob") == [
        ("ann", "after_ann", "2023-06-03"),
        ("ann", "before_anyone", "2023-06-02"),
        ("ann", "sign_in", "2023-06-02"),
        ("bob", "after_bob", "2023-06-09"),
        ("bob", "sign_in", "2023-06-03"),
    ]


def test_each_dropped_event_has_a_reason_and_none_moves_the_as_of_date(messy):
    assert reasons(messy, "churn_events") == {
        "kept": 30,
        "duplicate": 1,
        "conflicting_event_id": 1,
        "ignored_event": 1,
        "never_signed_in": 1,
        "no_customer_id": 1,
        "no_time": 1,
        "placeholder_time": 1,
        "future_time": 1,
    }
    assert rows(messy, "as_of_date", "stg_churn__as_of_date") == [("2023-06-10",)]


def test_periods_are_read_day_first_with_decimal_commas(messy):
    assert rows(messy, "*", "stg_churn__subscriptions") == [
        ("007", "2023-01-13", "9999-12-31", "1200.5000", "Prämie", None),
        ("7", "2023-02-01", None, "9.9000", None, None),
    ]
    dropped = {"ends_on_or_before_start": 1, "after_as_of_date": 1}
    assert reasons(messy, "churn_subscriptions") == {"kept": 2, **dropped}


def test_the_last_version_of_each_local_day_stays(messy):
    assert rows(messy, "*", "stg_churn__customer_attributes") == [
        ("7", "2023-06-01", "plan", "gold"),
        ("ann", "2023-05-31", "plan", "trial"),
    ]
    assert reasons(messy, "churn_customers") == {"kept": 3, "superseded": 1}


def test_ids_are_matched_against_the_input_that_defines_churn(messy):
    columns = "input_name, last_date, row_count, matched_id_share"
    assert rows(messy, columns, "stg_churn__inputs") == [
        ("churn_customers", "2023-06-04", "3", "0.5"),
        ("churn_events", "2023-06-09", "30", "0.25"),
        ("churn_subscriptions", "2023-02-01", "2", "1.0"),
    ]


def test_a_snapshot_means_the_same_from_a_spreadsheet_and_from_parquet(project):
    saved = write_csv(
        project.folder / "snapshot.csv",
        [
            ("id", "Left", "Spend", "Joined", "Is New", ODD_COLUMN, "reason"),
            ("1", "YES", "1,200.5", "1/31/2022", "TRUE", "12%", ODD_NAME),
            ("2", "n", "N/A", "2/1/2022", "False", "inf", "None"),
            ("2", "0", "N/A", "2/1/2022", "False", "inf", "None"),
            ("3", "", "", "", "", "", ""),
        ],
    )
    typed = pd.DataFrame(
        {
            "id": [1, 2, 3],
            "spend": [1200.5, None, None],
            "joined": [date(2022, 1, 31), date(2022, 2, 1), None],
            "is_new": [True, False, None],
            ODD_COLUMN: pd.array([12, None, None], "Int64"),
            "REASON": [ODD_NAME, "None", None],
            "not_in_training": 1,
        }
    )
    project.build(
        STAGING,
        churn_customers=saved,
        churn_labels=saved,
        churn_customers_to_score=project.parquet("next_month", typed),
        churn_columns={
            "customers": {"customer_id": "id"},
            "labels": {"customer_id": "id", "churned": "left"},
        },
    )

    expected = [
        ("1", None, ODD_COLUMN, "12"),
        ("1", None, "Is New", "true"),
        ("1", None, "Joined", "2022-01-31"),
        ("1", None, "Spend", "1200.5"),
        ("1", None, "reason", ODD_NAME),
        ("2", None, "Is New", "false"),
        ("2", None, "Joined", "2022-02-01"),
        ("2", None, "reason", "None"),
    ]
    assert rows(project, "*", "stg_churn__customer_attributes") == expected
    assert rows(project, "*", "stg_churn__to_score_attributes") == expected
    assert rows(project, "*", "stg_churn__labels") == [("1", "true"), ("2", "false")]
    assert reasons(project, "churn_labels") == {"kept": 2, "duplicate": 1, "no_label": 1}
    assert reasons(project, "churn_customers") == {"kept": 3, "duplicate": 1}


def test_a_set_as_of_date_hides_later_events_and_later_sign_ins(project):
    big_id = 2**63 + 1
    events = [
        {"customer_id": big_id, "event_at": "02/03/2023 08:00", "paid": {"net": 1.125}},
        {"customer_id": "01", "event_at": "03/03/2023 23:59"},
        {"anonymous_id": "phone", "event_at": "03/03/2023 12:00"},
        {"customer_id": "01", "anonymous_id": "phone", "event_at": "06/03/2023 00:00"},
    ]
    lines = write_json_lines(project.folder / "events.jsonl", events).read_bytes()
    (project.folder / "events.jsonl.gz").write_bytes(gzip.compress(lines))
    project.build(
        STAGING,
        churn_events=project.folder / "*.jsonl.gz",
        churn_columns={"events": {"amount": "paid.net"}},
        churn_time_format="%d/%m/%Y %H:%M",
        churn_as_of_date="2023-03-06",
    )

    assert rows(project, "customer_id, event_at, amount", "stg_churn__events") == [
        ("01", "2023-03-03 23:59:00", None),
        (str(big_id), "2023-03-02 08:00:00", "1.1250"),
    ]
    dropped = {"not_yet_signed_in": 1, "after_as_of_date": 1}
    assert reasons(project, "churn_events") == {"kept": 2, **dropped}


def test_a_host_project_passes_relations_whatever_its_session_zone(tmp_path, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    host = tmp_path / "host"
    (host / "models").mkdir(parents=True)
    (host / "dbt_packages").mkdir()
    (host / "dbt_packages" / "churnhouse").symlink_to(ROOT)
    shutil.copytree(ROOT / "profiles", host / "profiles")
    write_text(
        host / "dbt_project.yml",
        "name: host",
        "profile: churnhouse",
        "flags: {send_anonymous_usage_stats: false, indirect_selection: buildable}",
    )
    write_text(host / "models" / "sources.yml", "sources: [{name: crm, tables: [{name: deals}]}]")
    write_text(
        host / "models" / "clicks.sql",
        "select 5 as customer_id, timestamptz '2023-06-05 23:30:00+00' as event_at",
    )
    project = Project(tmp_path, root=host)
    with duckdb.connect(project.database, config={"autoinstall_known_extensions": False}) as db:
        db.execute("""
            create schema crm;
            create table crm."All People" as select 5 as customer_id;
            create table crm.deals as select
                5 as customer_id, date '2023-06-01' as start_date,
                date 'infinity' as end_date, 10 as monthly_amount
        """)
    project.build(
        STAGING,
        churn_events="{{ ref('clicks') }}",
        churn_subscriptions="source('crm', 'deals')",
        churn_customers='crm."All People"',
    )

    assert rows(project, "event_at, event_date", "stg_churn__events") == [
        ("2023-06-05 23:30:00", "2023-06-05")
    ]
    assert rows(project, "start_date, end_date", "stg_churn__subscriptions") == [
        ("2023-06-01", None)
    ]
    assert reasons(project, "churn_customers") == {"kept": 1}


def test_without_events_the_as_of_date_follows_the_last_start_that_has_come(project):
    periods = pd.DataFrame(
        {
            "customer_id": ["a", "b"],
            "start_date": [date(2023, 5, 1), date(2999, 1, 1)],
            "end_date": None,
            "monthly_amount": Decimal("9.99"),
        }
    )
    project.build(STAGING, churn_subscriptions=project.parquet("periods", periods))
    assert rows(project, "as_of_date", "stg_churn__as_of_date") == [("2023-05-02",)]
    assert rows(project, "*", "stg_churn__events") == []


def test_the_row_count_test_notices_lost_and_unstaged_rows(project):
    now = datetime.now(UTC).replace(tzinfo=None)
    times = pd.date_range(end=now, periods=5)
    events = pd.DataFrame({"customer_id": "a", "event_at": times})
    settings = {"churn_events": project.parquet("events", events)}
    name = "rows_read_equal_rows_kept_plus_dropped"
    assert project.build(STAGING, **settings).statuses[name] == "pass"
    assert reasons(project, "churn_events")["kept"] >= 4

    def status_after(change):
        project.sql(change)
        return project.dbt("test", "--select", name, **settings).statuses[name]

    count = "update stg_churn__row_counts set row_count = row_count"
    project.sql("insert into stg_churn__row_counts values ('churn_events', 'extra', 0, null, 0)")
    assert status_after(f"{count} + 1 where reason = 'extra'") == "fail"
    # The total is right again, but one row too few is said to be kept.
    assert status_after(f"{count} - 1 where reason = 'kept'") == "fail"
