"""One SQL file is a new feature."""

import pandas as pd
import pytest
from project import DOCUMENTED_FEATURE, ROOT
from simulated import COMPANY, events_before, night

from churnhouse.demo import records

TICKETS = records.support_tickets(COMPANY)
SPINE = "{{ ref('churn_feature_spine') }}"


def load_night(project, days_later):
    tickets = project.parquet("tickets", TICKETS[TICKETS.opened_at < night(days_later)])
    project.sql("create schema if not exists helpdesk")
    project.sql(f"create or replace table helpdesk.tickets as from '{tickets}'")
    return {
        "churn_events": project.parquet("events", events_before(days_later)),
        "churn_feature_models": ["ticket_features"],
    }


def with_model(project, sql):
    return project.with_files({"models/ticket_features.sql": sql})


def test_the_example_in_the_docs_retrains_and_reaches_every_learner_and_the_reasons(running):
    project = with_model(running, DOCUMENTED_FEATURE)
    assert "the features have changed" in project.build(**load_night(project, 0)).log

    rows = project.table("ticket_features")
    pairs = rows.merge(TICKETS, on="customer_id")
    ages = pairs.as_of_date - pairs.opened_at
    is_recent = ages.between(pd.Timedelta(0), pd.Timedelta(days=30), "right")
    assert rows.ticket_count_in_30_days.sum() == is_recent.sum() > 0

    importance = project.sql("from churn_feature_importance where feature_kind = 'custom'")
    assert len(importance) == 5
    assert (importance.importance != 0).sum() >= 3
    reasons = project.table("churn_reasons").sentence
    assert reasons.str.startswith("Their ticket count in 30 days is").any()

    assert "keeping the model" in project.build(**load_night(project, 3)).log


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (
            f"select * from {SPINE} join helpdesk.tickets using (customer_id)",
            "ticket_features must have one row per customer_id and as_of_date",
        ),
        (
            f"""select customer_id, as_of_date, max(event_date) - as_of_date as days_left
            from {SPINE} join {{{{ ref('stg_churn__events') }}}} using (customer_id)
            group by customer_id, as_of_date""",
            "The feature 'days_left' gives the label away",
        ),
    ],
    ids=["grain", "giveaway"],
)
def test_a_faulty_feature_stops_the_build(running, sql, message):
    project = with_model(running, sql)
    assert message in project.refusal(**load_night(project, 0))
    assert running.status("churn").message.partition(": ")[2].startswith(message)


def test_a_feature_whose_past_values_change_stops_the_build(running):
    project = with_model(
        running,
        f"""select customer_id, as_of_date, count(opened_at) as tickets_ever
        from {SPINE} left join helpdesk.tickets using (customer_id) group by all""",
    )
    project.build(**load_night(project, 0))
    log = project.refusal(**load_night(project, 5))
    assert "The feature tickets_ever seems to see the future" in log


@pytest.mark.parametrize("path", sorted(ROOT.glob("analyses/*.sql")), ids=lambda path: path.stem)
def test_an_analysis_gives_rows(running, path):
    run = running.dbt(
        "compile", "--select", path.stem, churn_events=running.folder / "events.parquet"
    )
    assert run.succeeded, run.log
    query = (running.folder / "target/compiled/churnhouse/analyses" / path.name).read_text()
    assert len(running.sql(query)) > 3
