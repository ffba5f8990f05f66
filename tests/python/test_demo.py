"""The simulated company's true answers are known, so its outputs can be held against them."""

import pandas as pd
import pytest
from breakages import BREAKAGES
from project import ROOT
from simulated import events_before

from churnhouse.demo import records

TRUTH = """
    select avg(churn_probability) as predicted, avg(true_risk) as actual,
        corr(churn_probability, true_risk) as correlation
    from churn_scores inner join demo_churn__true_risk using (customer_id)
"""
VALUES = """
    from churn_customer_value join demo_churn__true_value using (customer_id) where offer_id is null
"""


def test_every_learner_beats_recency_and_the_scores_follow_the_hidden_risk(demo):
    truth = demo.sql(TRUTH).iloc[0]
    assert truth.predicted == pytest.approx(truth.actual, rel=0.25)
    assert truth.correlation > 0.65

    aucs = demo.table("churn_model_metrics").set_index("model_name").auc
    assert set(aucs.index) == {
        *("balanced_forest", "logistic", "period_network", "xgboost", "blend_without_text"),
        *("bimodal_network", "word_boosting", "blend", "recency_baseline"),
    }
    assert aucs.idxmin() == "recency_baseline"
    assert demo.status("churn").churn_definition == "no activity for 35 days"


def test_the_planted_causes_are_the_top_keywords_and_reach_the_reasons(demo):
    keywords = demo.sql("from churn_keywords where keyword_rank <= 3").groupby("outcome").keyword
    assert set(keywords.get_group("churn")) == set(records.CAUSES)
    assert set(keywords.get_group("stay")) <= set(records.CONTENTMENTS)

    said = demo.table("demo_churn__conversations")
    reasons = demo.sql(
        "from churn_reasons where feature_kind = 'text' and feature_value like 'refund%'"
    )
    writers = set(said.customer_id[said.text.str.contains("refund")])
    assert len(reasons) > 3
    assert set(reasons.customer_id) <= writers

    recent = said[said.text.str.contains("refund") & (said.occurred_at >= "2025-11-01")]
    touched = set(demo.sql("from churn_keyword_customers where keyword = 'refund'").customer_id)
    assert (
        set(recent.customer_id) & set(demo.table("churn_scores").customer_id) <= touched <= writers
    )
    assert (
        demo.sql("from churn_attribute_ranking order by feature_rank").feature_name[0] == "recency"
    )


def test_value_follows_the_true_expected_revenue_and_adds_up(demo):
    values = demo.sql(VALUES).set_index("customer_id")
    assert set(values.index) == set(demo.table("churn_scores").customer_id)
    assert values.expected_revenue.sum() == pytest.approx(
        values.true_expected_revenue.sum(), rel=0.15
    )
    assert values.expected_revenue.corr(values.true_expected_revenue) > 0.8

    months = demo.table("churn_customer_value_months")
    sums = months.groupby("customer_id").expected_revenue.sum()
    assert list(values.expected_revenue) == pytest.approx(list(sums[values.index]), abs=1e-6)
    discounted = months.expected_revenue / 1.1 ** ((months.month_number - 0.5) / 12)
    assert list(months.discounted_revenue) == pytest.approx(list(discounted), abs=1e-4)

    figures = demo.table("churn_value_metrics").set_index("model_name")
    assert figures.rmse.blend < min(figures.rmse.run_rate, figures.rmse.plain_regression)
    assert 0.75 < figures.interval_coverage.blend < 0.92
    assert figures.acceptance_auc.value_network > 0.55


def test_the_next_visit_is_later_for_those_who_will_leave(demo):
    rows = demo.sql("from churn_customer_value join demo_churn__true_risk using (customer_id)")
    assert rows.expected_days_to_next_visit.corr(rows.true_risk) > 0.6
    assert rows.expected_days_to_next_visit.median() < 10


def test_recommended_offers_truly_earn_more_than_none_and_none_can_win(demo):
    rows = demo.sql("""
        from churn_offer_recommendations as offers join demo_churn__true_value as truth
        on offers.customer_id = truth.customer_id
        and offers.offer_id is not distinct from truth.offer_id
    """)
    best, none = rows[rows.offer_rank == 1], rows[rows.offer_id.isna()]
    assert len(rows) == 4 * len(none)
    assert best.true_net_value.mean() > none.true_net_value.mean() + 10
    assert best.offer_id.isna().any()


def test_the_rivals_offer_is_caught_in_its_month_and_the_lost_edge_is_named(demo):
    [drift] = demo.table("churn_drift_events").itertuples()
    assert (drift.usage_month, drift.drift_type) == (pd.Timestamp("2025-10-01"), 1)
    assert "Edges that vanished: data_revenue -> revenue" in drift.sentence

    edges = demo.sql(
        f"from churn_causal_edges where is_current and segment_id = {drift.from_segment_id}"
    )
    effects = edges[edges.is_directed].set_index(["source_measure", "target_measure"]).effect
    assert effects["data_mb", "data_revenue"] == pytest.approx(0.012, rel=0.05)
    assert effects["data_revenue", "revenue"] == pytest.approx(1, rel=0.05)


def test_every_dbt_test_has_a_broken_fixture():
    assert {path.stem for path in ROOT.glob("tests/singular/*.sql")} == set(BREAKAGES)


@pytest.mark.parametrize(
    ("name", "breakage"), [(name, each) for name in BREAKAGES for each in BREAKAGES[name]]
)
def test_a_dbt_test_fails_on_broken_rows(demo, name, breakage):
    query = (demo.folder / f"target/compiled/churnhouse/tests/singular/{name}.sql").read_text()
    with demo.connect() as connection:
        connection.execute("begin")
        assert not connection.execute(query).fetchall()
        connection.execute(breakage)
        assert connection.execute(query).fetchall()
        connection.execute("rollback")


def test_real_data_replaces_the_demo_without_a_trace(demo, tmp_path):
    project = demo.copy_to(tmp_path)
    # The real log ends before the demo's does, and that must not count as going back in time.
    project.build(churn_events=project.parquet("events", events_before(0).drop(columns="amount")))
    for table in ["churn_model_registry", "churn_value_registry", "churn_retention_assignments"]:
        assert not project.table(table).model_id.str.startswith("demo").any()
    for path in (project.folder / "published").iterdir():
        assert "demo-" not in project.published(path.stem).to_csv(), path

    assert project.status("value").state == "empty"
    assert "no event or subscription has an amount" in project.status("value").message
    listed = project.sql("from churn_retention_list order by list_rank")
    assert listed.revenue_at_risk.isna().all()
    assert listed.churn_probability.is_monotonic_decreasing
    assert "ranked by churn probability" in project.status("retention").message


@pytest.mark.parametrize(
    ("definition", "least_correlation"),
    [("cancel_events", 0.4), ("subscriptions", 0.55), ("labels", 0.15)],
)
def test_each_other_definition_finds_its_hidden_risk(project, definition, least_correlation):
    project.builds_value = definition == "subscriptions"
    assert "simulated" in project.build(churn_demo=definition).log
    truth = project.sql(TRUTH).iloc[0]
    assert truth.predicted == pytest.approx(truth.actual, rel=0.3)
    assert truth.correlation > least_correlation
    if project.builds_value:
        values = project.sql(VALUES)
        assert values.expected_revenue.sum() == pytest.approx(
            values.true_expected_revenue.sum(), rel=0.1
        )
        prices = project.sql("""
            from churn_retention_list join demo_churn__subscriptions using (customer_id)
            where start_date <= as_of_date and coalesce(end_date > as_of_date, true)
        """)
        assert len(prices) == 100
        assert list(prices.monthly_revenue) == pytest.approx(list(prices.monthly_amount))
    if definition == "labels":
        scores = project.sql("from churn_scores where risk_rank <= 100")
        assert set(project.table("churn_retention_list").customer_id) == set(scores.customer_id)
        assert project.table("churn_retention_results").empty


def test_a_job_that_loses_its_settings_cannot_publish_the_demo(running):
    scores = running.published("churn_scores")
    assert "holds real data" in running.refusal()
    assert running.published("churn_scores").equals(scores)
    assert running.table("churn_scores").equals(scores.drop(columns="run_id"))
    assert running.sql("from duckdb_tables() where table_name like 'demo%'").empty
