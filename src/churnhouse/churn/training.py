"""Holds the trial, refits its winner on every row, and brings its level up to tonight."""

import logging
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from churnhouse.churn import habits, topics
from churnhouse.churn.blend import BLEND_WITHOUT_TEXT, Blend
from churnhouse.churn.champion import Champion
from churnhouse.churn.encoding import Encoder, Feature
from churnhouse.churn.examples import Examples
from churnhouse.churn.giveaways import refuse_giveaways
from churnhouse.churn.panel import Panel, Settings, consult_by_fold, fit_panel, folds_of
from churnhouse.churn.trial import Trial
from churnhouse.situation import Situation

FOLD_COUNT = 5
# The level of churn is read mostly from the latest dates that hold this many of each outcome.
FEWEST_LATEST_OUTCOMES = 300
MOST_LEVELLING_ROWS = 60_000
# Each one costs a prediction for every customer every night.
MOST_REASON_TOPICS = 30

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trained:
    champion: Champion
    settings: Settings
    reports: dict[str, pd.DataFrame]


def train(rows: pd.DataFrame, tonight: Situation, settings: Settings | None) -> Trained:
    """With no settings for the learners, it searches for the best."""
    rows = rows.sort_values(["as_of_date", "customer_id"], ignore_index=True)
    encoder, everything, latest = prepare(rows, tonight)

    # Over-sampling churners multiplies everyone's odds by the same factor.
    shift = logit(tonight.base_rate) - logit(everything.rate) if tonight.base_rate else 0
    trial = Trial.hold(rows, encoder, everything, settings)
    reports = trial.reports(tonight, shift)
    reports["period_counts"] = habits.period_counts(latest, tonight.horizon_days)

    logger.info("refitting the champion on every row")
    plain_name = BLEND_WITHOUT_TEXT if BLEND_WITHOUT_TEXT in trial.blends else trial.winner
    panels, blends = refit(trial, {trial.winner, plain_name}, rows, everything, tonight)
    final, plain = (blends[name].shifted(shift) for name in (trial.winner, plain_name))

    stayers = latest.where(~latest.has_churned)
    folds = folds_of(rows.customer_id.unique()[stayers.customer_numbers], len(panels))
    opinions = consult_by_fold(panels, stayers.inputs, folds)
    champion = Champion(
        encoder,
        panels,
        final,
        topics.typical_stayer(encoder.features(), latest),
        float(expit(np.median(final.log_odds(opinions)))),
        _reason_topics(encoder, everything, reports["importance"]),
        int(tonight.horizon_days),
        plain,
        float(expit(np.median(plain.log_odds(opinions)))),
        churn_keywords={},
    )
    return Trained(champion, trial.settings, reports)


def prepare(rows: pd.DataFrame, tonight: Situation) -> tuple[Encoder, Examples, Examples]:
    """All the examples and the latest of them, unless a feature gives the label away."""
    encoder = Encoder.fit(rows)
    everything = Examples.encode(rows, encoder)
    latest = everything.where(everything.age_days <= _latest_days(everything, tonight))
    refuse_giveaways(encoder, latest, tonight.trusted_names, tonight.is_dated)
    return encoder, everything, latest


def refit(
    trial: Trial, names: set[str], rows: pd.DataFrame, everything: Examples, tonight: Situation
) -> tuple[list[Panel], dict[str, Blend]]:
    """The named candidates, ready for tonight's customers, and the learners that they consult."""
    blends = {name: trial.updated(name) for name in names}
    used = sorted({name for each in blends.values() for name in each.slopes})
    folds = folds_of(rows.customer_id.unique(), FOLD_COUNT if tonight.is_out_of_fold else 1)
    parts = (
        (everything.where(folds[everything.customer_numbers] != each) for each in range(FOLD_COUNT))
        if tonight.is_out_of_fold
        else [everything]
    )
    panels = [fit_panel(used, part, trial.settings) for part in parts]

    sample = everything.thinned(MOST_LEVELLING_ROWS)
    opinions = consult_by_fold(panels, sample.inputs, folds[sample.customer_numbers])
    reach, wait = _latest_days(everything, tonight), tonight.as_of_date - rows.as_of_date.max()
    return panels, {
        name: each.carried_forward(opinions, sample, reach, wait.days)
        for name, each in blends.items()
    }


def _latest_days(examples: Examples, tonight: Situation) -> float:
    """Half a horizon, or more if outcomes are few."""
    ages = (np.sort(examples.age_days[examples.has_churned == each]) for each in (True, False))
    return float(max(tonight.horizon_days / 2, *(age[:FEWEST_LATEST_OUTCOMES][-1] for age in ages)))


def _reason_topics(encoder: Encoder, examples: Examples, importance: pd.DataFrame) -> list[Feature]:
    weights = importance.groupby(["feature_kind", "feature_name"]).importance.max().to_dict()
    varying = topics.topic_columns(encoder.features(), examples.inputs.values)
    for feature in encoder.attributes:
        if feature.kind == "custom" and feature not in varying:
            logger.info(
                f"the feature {feature.name!r} is the same for everyone, so it teaches nothing. "
                "Check that its ids are spelled as in the other inputs, and its dates."
            )
    return sorted(varying, key=lambda topic: -weights.get(topic, 0))[:MOST_REASON_TOPICS]
