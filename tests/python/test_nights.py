"""What a run of nightly builds keeps, replaces and retrains."""

import pandas as pd
import pytest
from simulated import EVENTS, events_before, night
from sklearn.metrics import log_loss, roc_auc_score


def build_night(project, days_later, **settings):
    path = project.parquet("events", events_before(days_later))
    return project.build(churn_events=path, **settings).log


def model_in_use(project):
    return project.table("churn_scores").model_id[0]


def test_the_same_inputs_in_another_order_give_the_same_outputs(first_night, project):
    shuffled = events_before(0).sample(frac=1, random_state=0)
    project.build(churn_events=project.parquet("events", shuffled))
    for name in ["churn_scores", "churn_reasons", "churn_model_metrics", "churn_rates"]:
        pd.testing.assert_frame_equal(project.table(name), first_night.table(name))


def test_scores_are_nightly_and_training_is_weekly(running):
    first_model, first_scores = model_in_use(running), running.table("churn_scores")
    assert "keeping the model" in build_night(running, 1)
    assert model_in_use(running) == first_model
    assert set(running.table("churn_feature_spine").as_of_date) == {night(1)}

    assert "the last training is a week old" in build_night(running, 7)
    assert len(running.table("churn_models")) == 2
    scores = running.table("churn_scores").set_index("customer_id")
    changes = scores.churn_probability - first_scores.set_index("customer_id").churn_probability
    pd.testing.assert_series_equal(scores.weekly_change, changes[scores.index], check_names=False)

    build_night(running, 7, churn_pinned_model=first_model)
    assert model_in_use(running) == first_model
    history = running.table("churn_score_history")
    assert set(history.as_of_date) == {night(0), night(1), night(7)}
    assert not history.duplicated(["customer_id", "as_of_date"]).any()
    assert set(history.model_id) == {first_model}

    models = running.table("churn_models").model_id
    path = running.folder / "events.parquet"
    assert running.dbt("build", "--full-refresh", churn_events=path).succeeded
    assert running.table("churn_models").model_id.equals(models)
    assert len(running.table("churn_score_history")) == len(history)


def test_scores_are_judged_once_their_outcome_is_known(running):
    scores = running.table("churn_scores")
    build_night(running, 35)

    came_back = EVENTS[EVENTS.event_at.between(night(0), night(35), "left")].customer_id
    churned = ~scores.customer_id.isin(came_back)
    [outcome] = running.table("churn_score_outcomes").itertuples()
    assert (outcome.as_of_date, outcome.churner_count) == (night(0), churned.sum())
    assert outcome.auc == pytest.approx(roc_auc_score(churned, scores.churn_probability), abs=1e-5)
    assert outcome.log_loss == pytest.approx(log_loss(churned, scores.churn_probability), abs=1e-5)


def test_a_score_is_judged_even_if_its_cancellation_was_backdated(running):
    running.sql("""
        update churn_score_history set as_of_date = as_of_date - 35;
        delete from int_churn__visit_spells;
        insert into int_churn__visit_spells by name
        select customer_id, as_of_date - 9 as active_from_date, as_of_date - 2 as active_until_date,
            as_of_date - 3 as churn_date
        from churn_score_history
    """)
    running.build("int_churn__judged_scores", churn_events=running.folder / "events.parquet")
    assert running.table("int_churn__judged_scores").churned.sum() == len(
        running.table("churn_scores")
    )


def test_a_build_for_a_past_date_writes_history_and_leaves_the_published_scores(running):
    scores, path = running.published("churn_scores"), running.folder / "events.parquet"
    earlier = {"churn_events": path, "churn_as_of_date": night(-10).date()}
    running.build(**earlier)
    assert running.published("churn_scores").equals(scores)
    assert running.table("churn_scores").equals(scores.drop(columns="run_id"))
    models = running.sql("select distinct as_of_date, model_id from churn_score_history")
    assert sorted(models.as_of_date) == [night(-10), night(0)]
    assert (models.model_id.str[:8] == models.as_of_date.dt.strftime("%Y%m%d")).all()

    running.build(**earlier, churn_replace_newer=True)
    assert set(running.published("churn_scores").as_of_date) == {night(-10)}


def test_a_model_that_cannot_be_read_is_replaced_and_history_stays(running):
    running.sql("update churn_model_registry set content = 'from another library'::blob")
    assert "cannot be read" in build_night(running, 1)
    assert len(running.table("churn_models")) == 2
    assert set(running.table("churn_score_history").as_of_date) == {night(0), night(1)}


def test_large_drift_tonight_retrains_tomorrow(running):
    assert not running.table("churn_feature_drift").is_large.any()
    events = EVENTS.assign(amount=EVENTS.amount * 100)
    for days_later, expected in [(1, "keeping the model"), (2, "features have drifted")]:
        path = running.parquet("events", events[events.event_at < night(days_later)])
        assert expected in running.build(churn_events=path).log
    assert "spend_90_days" in set(
        running.sql("from churn_feature_drift where is_large").feature_name
    )
