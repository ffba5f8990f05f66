"""The two papers' experiments."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from project import Project
from scipy import stats
from simulated import events_before, night

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.studies import casino, folds, period_counts

STUDY = "+tag:churn_study"
DATE = pd.Timestamp("2024-02-01")

# Each customer's visits, in days from DATE. A split is 10 days.
VISITS = {
    "1": [-20, -10],  # Spans exactly a split, from the first day of the window.
    "2": [-15, -1, 0],  # Comes at the horizon's first midnight.
    "3": [-15, -1, 10],  # Comes at the midnight that ends one split.
    "4": [-15, -1, 20],  # Comes at the midnight that ends two.
    "5": [-10, -1],  # Too new, and never comes back.
    "6": [-1, 9],  # As new, and kept for coming back.
    "7": [-18, 5],  # Already silent for a split.
    "8": [-21, -5],  # The first visit is before the window.
    "9": [1, 19],  # Has no visit before the date.
    "cookie-10": [-15, -1],
    "11": [29],  # Ends the log.
}


@pytest.fixture(scope="module")
def casino_study(tmp_path_factory):
    built = Project(tmp_path_factory.mktemp("casino"))
    events = built.parquet("events", events_before(0))
    built.build(STUDY, churn_study="casino", churn_events=events, churn_training_rows=2000)
    return built


def test_the_papers_labels_are_as_it_defines_them_and_too_few_are_refused(project):
    visits = pd.Series(VISITS).explode().astype(int)
    events = pd.DataFrame(
        {"customer_id": visits.index, "event_at": DATE + pd.to_timedelta(visits.to_numpy(), "D")}
    )
    log = project.refusal(
        STUDY,
        churn_study="period_counts",
        churn_events=project.parquet("events", events),
        churn_inactivity_days=10,
        churn_as_of_date="2024-03-02",
    )
    assert "too little data for the period-count study. It needs 40 days" in log
    assert "1 customers whose ids are not numeric are left out" in log

    labels = project.table("int_churn__period_study_labels")
    assert labels.as_of_date.min() == DATE
    last = labels[labels.as_of_date == labels.as_of_date.max()]
    assert (last.as_of_date + pd.to_timedelta(last.horizon_days, "D") <= "2024-03-02").all()
    one, two = (
        labels[(labels.as_of_date == DATE) & (labels.horizon_days == days)].set_index("customer_id")
        for days in (10, 20)
    )
    expected = {"1": True, "2": False, "3": True, "4": True, "6": False, "7": False}
    assert one.has_churned.to_dict() == expected
    assert two.has_churned.to_dict() == expected | {"3": False}
    assert list(one.index[one.is_kept_by_return]) == ["6", "7"]


def test_the_period_study_learns_from_one_split_and_is_tested_on_half_of_the_next(project):
    events = project.parquet("events", events_before(0).query("event_at >= @night(-140)"))
    project.build(STUDY, churn_study="period_counts", churn_events=events)

    sample = project.table("int_churn__period_study_sample").query("horizon_days == 35")
    training, later = (sample[sample.as_of_date == night(days)] for days in (-70, -35))
    test = later[later.is_in_test_half]
    assert {each.has_churned.mean() for each in (training, later, test)} == {0.5}

    runs = project.published("churn_period_study_runs")
    assert set(runs.test_date) == {night(-35)}
    assert set(runs.training_row_count) == {len(training)}
    assert set(runs.test_row_count) == {len(test)}
    networks = runs.dropna(subset="layer_count")
    assert len(networks.groupby(["model_name", "layer_count", "learning_rate"])) == 18
    assert networks.auc.nunique() > 9

    chosen = runs[runs.is_chosen].set_index("model_name")
    assert chosen.validation_accuracy.equals(runs.groupby("model_name").validation_accuracy.max())
    assert chosen.auc["relu_network"] > 0.65
    # Near 1, the label or the study's own columns would have reached the features.
    assert 0.7 < chosen.auc["balanced_forest"] < 0.99
    assert chosen.accuracy["span_rule"] == (test.is_kept_by_return != test.has_churned).mean()

    summary = project.published("churn_period_study_summary").query("layer_count.isna()")
    assert dict(zip(summary.model_name, summary.accuracy, strict=True)) == chosen.accuracy.to_dict()


def test_sets_are_paired_within_a_horizon_and_never_across_one_that_is_too_small():
    sizes = {(10, 0): 20, (10, 10): 19, (10, 20): 20, (10, 30): 21, (20, 0): 22, (20, 10): 23}
    rows = pd.DataFrame(
        [
            (horizon, DATE + pd.Timedelta(days=day), number, number % 2 == 0)
            for (horizon, day), size in sizes.items()
            for number in range(2 * size)
        ],
        columns=["horizon_days", "as_of_date", "customer_id", "has_churned"],
    )
    assert [tuple(map(len, pair)) for pair in period_counts.pairs(rows, 10)] == [(40, 42), (44, 46)]


def test_a_gain_is_paired_by_date_with_the_chosen_network_of_the_same_horizon():
    relu, forest = np.array([0.6, 0.7, 0.8]), np.array([0.62, 0.71, 0.86])
    runs = pd.concat(
        pd.DataFrame({"test_date": range(3), "accuracy": accuracy, "auc": 0.5}).assign(
            horizon_days=days, model_name=name, layer_count=layers, is_chosen=layers != 5
        )
        for days, name, layers, accuracy in [
            (10, "relu_network", 4, relu),
            (10, "relu_network", 5, relu + 0.1),
            (20, "relu_network", 4, relu - 0.1),
            (10, "period_forest", np.nan, forest),
        ]
    ).assign(learning_rate=np.nan)
    [row] = period_counts.summarize(runs).query("model_name == 'period_forest'").itertuples()
    interval = (
        row.accuracy_gain - row.accuracy_gain_margin,
        row.accuracy_gain + row.accuracy_gain_margin,
    )
    assert interval == pytest.approx(stats.ttest_rel(forest, relu).confidence_interval())


def test_the_casinos_learners_are_judged_on_rows_that_they_never_saw(casino_study):
    metrics = casino_study.published("churn_casino_study_metrics").set_index("model_name")
    assert {"xgboost", "random_forest", "adaboost", "decision_tree"} < set(metrics.index)
    assert metrics.auc.drop("decision_tree").between(0.8, 0.95).all()
    # On its own training rows, a fully grown tree makes no mistake.
    assert metrics.auc["decision_tree"] < 0.8
    assert list(metrics.auc_gain) == pytest.approx(list(metrics.auc - metrics.auc["xgboost"]))

    for row in metrics.itertuples():
        churners = row.true_positives + row.false_negatives
        assert churners + row.true_negatives + row.false_positives == row.row_count
        assert churners == round(row.base_rate * row.row_count)
        assert row.f1 == pytest.approx(stats.hmean([row.precision, row.recall]))
        right = row.true_positives + row.true_negatives
        assert row.accuracy == pytest.approx(right / row.row_count, abs=0.005)

    true_rate = casino_study.table("int_churn__labels").has_churned.mean()
    assert metrics.base_rate["xgboost"] == pytest.approx(true_rate, abs=0.015)


def test_the_search_chooses_without_its_test_rows_and_the_trees_are_laid_open(casino_study):
    search = casino_study.published("churn_casino_study_search")
    assert list(search.index[search.is_chosen]) == [search.search_auc.idxmax()]
    assert search.settings[0] == "{}"
    assert search.auc.nunique() > 5

    curves = casino_study.published("churn_casino_study_curves")
    losses = curves.pivot(index="tree_count", columns="split_name", values="log_loss")
    assert list(losses.index) == list(range(25, 1001, 25))
    assert losses.train[1000] < losses.train[200] < losses.train[25]
    assert losses.train[1000] < losses.test[1000]

    importance = casino_study.published("churn_casino_study_importance")
    assert "visit" in importance.feature_name[importance.gain.idxmax()]
    for measure in ("weight", "cover", "gain"):
        assert importance.sort_values(measure)[f"{measure}_rank"].is_monotonic_decreasing


def test_the_casinos_sample_undoes_the_weights_and_its_folds_keep_customers_whole():
    customers = np.arange(60_000) // 6
    has_churned = customers % 2 == 0
    weights = np.where(has_churned, 1.0, 9.0)
    given = Examples(
        Inputs(np.zeros((60_000, 1))), customers, has_churned, weights, has_churned, weights
    )
    sample = casino.unweighted(given)
    assert len(sample) == pytest.approx(casino.MOST_ROWS, rel=0.05)
    assert sample.has_churned.mean() == pytest.approx(0.1, abs=0.01)

    rare = replace(given, has_churned=customers % 1000 == 0)
    dealt = pd.Series(folds.deal(rare))
    assert dealt.groupby(customers).nunique().max() == 1
    assert sorted(dealt[rare.has_churned][::6]) == list(range(10))


def test_too_few_churners_for_ten_folds_are_refused(project):
    events = events_before(0)
    few = events[events.customer_id.isin(sorted(set(events.customer_id))[:50])]
    log = project.refusal(STUDY, churn_study="casino", churn_events=project.parquet("events", few))
    assert "too little data for the casino study" in log
    assert "Its folds need 30 of each" in log
