"""Tuning, and the level of the probabilities."""

import json

import numpy as np
import pytest
from scipy.special import expit

from churnhouse.churn import tuning
from churnhouse.churn.blend import Blend
from churnhouse.churn.encoding import PERIOD_COLUMNS, PERIODS, TEXT_WIDTH, Inputs
from churnhouse.churn.examples import Examples


def examples(values, has_churned, age_days=0):
    count, ones = len(values), np.ones(len(values))
    unused = np.zeros((count, len(PERIOD_COLUMNS) * len(PERIODS) + TEXT_WIDTH))
    inputs = Inputs(np.hstack([values, unused], dtype=np.float32))
    return Examples(inputs, np.arange(count), has_churned, ones, ones > 0, age_days * ones)


def test_tuning_leaves_the_defaults_only_for_a_clear_gain():
    random = np.random.default_rng(0)

    def drawn(rule):
        values = random.random((600, 3))
        return examples(values, rule(values))

    def coin(values):
        return random.random(len(values)) < 0.3

    def all_three(values):
        return (values > 0.3).sum(axis=1) % 2 == 1

    assert tuning.search(drawn(coin), drawn(coin)) == {}
    assert tuning.search(drawn(all_three), drawn(all_three))["xgboost"]["colsample_bytree"] > 0.5


def test_tuned_settings_are_reused_if_earlier_dates_chose_them_for_the_same_churn(running):
    path, tuned = running.folder / "events.parquet", json.dumps({"logistic": {"C": 1e-4}})
    log = running.build("+churn_scores", churn_events=path, churn_tune=True).log
    assert "because churn_tune is set" in log
    assert "tried 30 settings of xgboost" in log

    def latest():
        return running.sql("from churn_model_registry order by training_number desc").iloc[0]

    before = latest()
    running.sql(f"update churn_model_registry set tuned_settings = '{tuned}'")
    assert "tried" not in running.build("+churn_scores", churn_events=path, churn_retrain=True).log
    assert latest().tuned_settings == tuned
    assert latest().model_id != before.model_id

    running.sql("update churn_model_registry set evaluation = 'held-out customers'")
    assert "tried" in running.build("+churn_scores", churn_events=path, churn_retrain=True).log

    running.sql(f"update churn_model_registry set tuned_settings = '{tuned}'")
    running.build("+churn_scores", churn_events=path, churn_inactivity_days=28)
    assert latest().tuned_settings is None


@pytest.mark.parametrize("daily_rise", [0, 0.004, -0.004])
def test_the_level_follows_a_moving_churn_rate_part_of_the_way(daily_rise):
    random = np.random.default_rng(0)
    ages, opinion = random.integers(0, 25, 100_000) * 14, random.normal(size=100_000)
    has_churned = random.random(len(ages)) < expit(opinion - 1 - daily_rise * ages)
    rows = examples(opinion[:, None], has_churned, ages)
    blend = Blend({"only": 1}).carried_forward({"only": opinion}, rows, 15, days_ahead=90)
    assert blend.intercept == pytest.approx(-1 + daily_rise * 35, abs=0.06)
