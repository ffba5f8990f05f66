"""What a retention manager reads."""

import pandas as pd
import pytest
from scipy.special import expit
from simulated import events_before, night

from churnhouse.churn.champion import Champion
from churnhouse.churn.encoding import Feature
from churnhouse.churn.topics import topic_columns


def test_a_reason_is_what_the_stored_champion_says_without_it(first_night):
    champion = Champion.stored_in(first_night.sql("from int_churn__champion"))
    rows = first_night.table("int_churn__scoring_features")
    inputs, folds = champion.encoder.encode(rows), champion.folds(rows)

    def probabilities(changed):
        return pd.Series(expit(champion.log_odds(changed, folds)), rows.customer_id)

    scores = first_night.table("churn_scores").set_index("customer_id").churn_probability
    assert probabilities(inputs).to_numpy() == pytest.approx(scores.to_numpy(), abs=1e-8)

    reasons = first_night.table("churn_reasons").groupby(["feature_kind", "feature_name"])
    assert len(reasons) > 3
    for topic, given in reasons:
        columns = topic_columns(champion.encoder.features())[Feature(*topic)]
        falls = scores - probabilities(inputs.replacing(columns, champion.typical_stayer))
        assert list(given.contribution) == pytest.approx(list(falls[given.customer_id]), abs=1e-8)


def test_a_sentence_states_the_customers_own_facts(first_night):
    reasons = first_night.sql("from churn_reasons where sentence like 'No visit for %; usually%'")
    last_visits = events_before(0).groupby("customer_id").event_at.max().dt.normalize()
    silences = (night(0) - last_visits[reasons.customer_id]).dt.days
    assert len(reasons) > 20
    assert list(reasons.sentence.str.split().str[3]) == list(silences.astype(str))


def test_ranks_and_bands_follow_the_probability(first_night):
    scores = first_night.sql("from churn_scores order by risk_rank")
    assert list(scores.risk_rank) == list(range(1, len(scores) + 1))
    assert scores.churn_probability.is_monotonic_decreasing
    assert list(scores.risk_band.unique()) == ["high", "medium", "low"]
    assert (scores.risk_band == "high").mean() == pytest.approx(0.1, abs=0.005)


def test_figures_come_from_dates_after_the_training_labels_matured(first_night):
    [champion] = first_night.sql("from churn_model_metrics where is_champion").itertuples()
    sample = first_night.sql("from int_churn__training_sample where split_name = 'validation'")
    assert champion.evaluation == "later dates"
    assert champion.first_test_date >= sample.as_of_date.max() + pd.Timedelta(days=35)
    lift = first_night.sql(f"from churn_model_lift where model_name = '{champion.model_name}'")
    assert lift.observed_rate.mean() == pytest.approx(champion.base_rate)


def test_each_month_opens_with_the_customers_that_the_last_one_left(first_night):
    rates = first_night.table("churn_rates")
    closing = rates.eval(
        "opening_customers + joined_customers - churned_customers - churned_joiners"
    )
    assert len(rates) > 5
    assert list(rates.opening_customers[1:]) == list(closing[:-1])


def test_a_short_log_of_bare_dates_is_scored_and_too_short_a_silence_is_pointed_out(project):
    events = events_before(0).query("event_at >= @night(-100)")
    dates = events[["customer_id"]].assign(event_at=events.event_at.dt.date)
    path = project.parquet("events", dates)
    project.build(churn_events=path)
    assert set(project.table("churn_model_metrics").evaluation) == {"held-out customers"}
    assert project.table("churn_scores").churn_probability.std() > 0.05

    log = project.build(churn_events=path, churn_inactivity_days=7).log
    assert "the settings have changed" in log
    assert "7 days of silence may be too few. With churn_inactivity_days: " in log


def test_too_little_to_learn_from_is_refused_with_what_is_needed(project):
    events = events_before(0)
    path = project.parquet("events", events[events.event_at >= night(-60)])
    assert "spans 60 days, and needs at least 70" in project.refusal(churn_events=path)

    loyal = pd.MultiIndex.from_product(
        [list("abcdefghijkl"), pd.date_range("2024-01-01", periods=200)],
        names=["customer_id", "event_at"],
    )
    path = project.parquet("events", loyal.to_frame())
    assert "0 customers churned and 12 stayed" in project.refusal(churn_events=path)
    assert not (project.folder / "published/churn_scores.parquet").exists()


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"churn_inactivity": 30}, "'churn_inactivity' is not a setting"),
        ({"churn_inactivity_days": 0}, "churn_inactivity_days is 0. Set it to a whole number"),
        ({"churn_base_rate": 0.1}, "churn_base_rate has no use without churn_labels"),
    ],
)
def test_an_unknown_or_impossible_setting_is_refused(project, setting, message):
    assert message in project.refusal(churn_events="events.csv", **setting)
