import pytest
from simulated import events_before

TRUTH = """
    select avg(churn_probability) as predicted, avg(true_risk) as actual,
        corr(churn_probability, true_risk) as correlation
    from churn_scores inner join demo_churn__true_risk using (customer_id)
"""


def test_the_demo_finds_the_hidden_risk_and_gives_way_to_real_data(project):
    assert "simulated" in project.build().log
    truth = project.sql(TRUTH).iloc[0]
    assert truth.predicted == pytest.approx(truth.actual, rel=0.25)
    assert truth.correlation > 0.65

    aucs = project.table("churn_model_metrics").set_index("model_name").auc
    learners = {"balanced_forest", "logistic", "period_network", "xgboost", "blend"}
    assert set(aucs.index) == learners | {"recency_baseline"}
    assert (aucs[list(learners)] > aucs.recency_baseline).all()

    # The real log ends before the demo's does, and that must not count as going back in time.
    project.build(churn_events=project.parquet("events", events_before(0)))
    for table in ["churn_score_history", "churn_feature_drift", "churn_model_registry"]:
        assert not project.table(table).model_id.str.startswith("demo").any()


@pytest.mark.parametrize(
    ("definition", "least_correlation"),
    [("cancel_events", 0.4), ("subscriptions", 0.55), ("labels", 0.15)],
)
def test_each_other_definition_finds_its_hidden_risk(project, definition, least_correlation):
    project.build(churn_demo=definition)
    truth = project.sql(TRUTH).iloc[0]
    assert truth.predicted == pytest.approx(truth.actual, rel=0.3)
    assert truth.correlation > least_correlation


def test_a_job_that_loses_its_settings_cannot_publish_the_demo(running):
    scores = running.published("churn_scores")
    assert "holds real data" in running.refusal()
    assert running.published("churn_scores").equals(scores)
    assert running.table("churn_scores").equals(scores.drop(columns="run_id"))
    assert running.sql("from duckdb_tables() where table_name like 'demo%'").empty
