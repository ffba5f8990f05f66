"""What a user sees of accuracy on their own data."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from simulated import EVENTS, events_before
from sklearn.metrics import roc_auc_score

from churnhouse import cli
from churnhouse.churn import backtest

STUDY = "+tag:churn_study"


def active_between(start, days):
    inside = EVENTS.event_at.between(start, start + pd.Timedelta(days=days), inclusive="left")
    return set(EVENTS.customer_id[inside & ~(EVENTS.amount < 0)])


def test_each_month_is_scored_by_what_was_known_then_and_nothing_published_changes(running):
    kept = {name: running.published(name) for name in ["churn_scores", "churn_status"]}
    settings = {"churn_events": running.folder / "events.parquet", "churn_study": "backtest"}
    assert "--select +tag:churn_study" in running.refusal(**settings)
    assert "the top tenth held" in running.build(STUDY, **settings).log
    assert all(running.published(name).equals(rows) for name, rows in kept.items())
    assert len(running.sql("select distinct model_id from churn_model_registry")) == 1

    splits = running.table("int_churn__date_splits")
    assert (splits.cutoff_date - splits.as_of_date).min() >= pd.Timedelta(days=35)
    figures = running.published("churn_backtest").set_index(["model_name", "as_of_date"])
    champion = figures.loc["champion"]
    assert list(champion.index) == list(pd.date_range("2025-06-01", "2025-10-01", freq="MS"))
    for date, month in champion.iterrows():
        active = active_between(date - pd.Timedelta(days=35), 35)
        assert month.customer_count == len(active)
        assert month.churner_count == len(active - active_between(date, 35))
    assert np.array_equal(champion.auc, figures[figures.is_chosen].sort_index(level=1).auc)
    assert champion.auc.mean() > figures.auc["recency_baseline"].mean()
    assert {"xgboost", "logistic", "period_network", "balanced_forest"} < {*figures.index.levels[0]}
    assert (champion.top_tenth_revenue > 0).all()
    cli.main(["report", f"--published={running.folder}/published", f"--output={running.log}"])
    assert "Backtest: ranking" in running.log.read_text()


def test_a_months_dates_and_splits_do_not_depend_on_what_came_later(project):
    """After a lost day in spring, a wave of leavers in autumn makes spring's churn look usual."""
    events = events_before(0)
    random, ids = np.random.default_rng(0), events.customer_id.unique()

    def without_some(rows, share, date):
        leavers = ids[random.random(len(ids)) < share]
        return rows[~(rows.customer_id.isin(leavers) & (rows.event_at >= date))]

    events = without_some(events[events.event_at.dt.normalize() != "2025-05-20"], 0.3, "2025-05-01")
    later = without_some(without_some(events, 0.6, "2025-08-10"), 0.6, "2025-09-15")

    def known_in_july(rows):
        settings = {"churn_events": project.parquet("events", rows), "churn_study": "backtest"}
        dated = {"churn_as_of_date": "2025-11-10"}
        run = project.dbt("run", "--select", "+int_churn__customer_splits", **settings, **dated)
        assert run.succeeded, run.log
        splits = (project.table(f"int_churn__{each}_splits") for each in ["date", "customer"])
        return [each[each.cutoff_date == "2025-07-01"].reset_index(drop=True) for each in splits]

    for first, second in zip(known_in_july(events), known_in_july(later), strict=True):
        assert len(first)
        pd.testing.assert_frame_equal(first, second)


def test_a_simulated_backtest_neither_replaces_a_real_one_nor_stays_beside_real_scores(project):
    def leave_backtest(model_id):
        with duckdb.connect(project.database) as connection:
            connection.execute(
                "create or replace table churn_backtest as select ? as model_id", [model_id]
            )

    leave_backtest("backtest")
    assert "holds real data" in project.refusal(STUDY, churn_study="backtest")

    leave_backtest("demo-backtest")
    project.build("+churn_data_quality", churn_events=project.parquet("events", events_before(0)))
    assert project.published("churn_backtest").empty


def test_a_log_with_no_month_to_test_is_refused(project):
    recent = events_before(0).query("event_at >= '2025-08-25'")
    settings = {"churn_events": project.parquet("events", recent), "churn_study": "backtest"}
    assert "There is no month to backtest" in project.refusal(STUDY, **settings)


def test_the_top_tenth_counts_churners_and_their_revenue_and_ties_share_them():
    outcomes, revenues = np.arange(20) % 4 == 0, np.arange(20.0) + 10
    scores = {"sharp": np.linspace(0.9, 0.1, 20), "recency_baseline": np.full(20, 0.25)}
    sharp, tied = backtest.judge(scores, outcomes, np.full(20, 2.0), revenues).itertuples()
    assert (sharp.customer_count, sharp.churner_count, sharp.top_tenth_churners) == (40, 10, 2)
    assert sharp.top_tenth_revenue == pytest.approx(20)
    assert sharp.auc == pytest.approx(roc_auc_score(outcomes, scores["sharp"]))
    assert sharp.auc_gain == pytest.approx(sharp.auc - 0.5)
    assert (tied.top_tenth_churner_share, tied.top_tenth_revenue_share) == pytest.approx((0.1, 0.1))


def test_the_interval_of_auc_holds_the_true_one_about_19_times_in_20():
    random, held = np.random.default_rng(0), []
    for _ in range(60):
        outcomes = random.random(300) < 0.3
        scores = {"recency_baseline": 1 / (1 + np.exp(-random.normal(outcomes)))}
        [row] = backtest.judge(scores, outcomes, np.ones(300), np.zeros(300)).itertuples()
        held.append(row.auc_low < 0.7602 < row.auc_high)
        assert 0.05 < row.auc_high - row.auc_low < 0.2
    assert np.mean(held) >= 0.87
