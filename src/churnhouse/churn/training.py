"""Fit on the train split, choose on validation, report on test, and then refit on everything."""

import logging
import time
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from churnhouse.churn import blend, evaluation, habits, surrogate, topics
from churnhouse.churn.blend import Blend, Opinions
from churnhouse.churn.champion import Champion, Panel, consult, consult_by_fold, folds_of
from churnhouse.churn.encoding import Encoder, Feature
from churnhouse.churn.evaluation import BASELINE, Evaluation
from churnhouse.churn.examples import Examples
from churnhouse.churn.giveaways import refuse_giveaways
from churnhouse.churn.learner import Learner, all_learners
from churnhouse.learning.arrays import Booleans
from churnhouse.learning.parallel import in_parallel
from churnhouse.situation import Situation

FOLD_COUNT = 5
# The level of churn is read from the latest dates that hold at least this many of each outcome.
FEWEST_LATEST_OUTCOMES = 300
# Each one costs a prediction for every customer every night.
MOST_REASON_TOPICS = 30
FEWEST_WRITERS = 10

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trained:
    champion: Champion
    reports: dict[str, pd.DataFrame]


def train(rows: pd.DataFrame, tonight: Situation) -> Trained:
    rows = rows.sort_values(["as_of_date", "customer_id"], ignore_index=True)
    encoder = Encoder.fit(rows)
    everything = Examples.encode(rows, encoder)
    is_latest = _is_latest(everything, tonight.horizon_days)
    latest = everything.where(is_latest)
    refuse_giveaways(encoder, latest, tonight.trusted_names, tonight.is_dated)

    # Over-sampling churners multiplies everyone's odds by the same factor.
    shift = logit(tonight.base_rate) - logit(everything.rate) if tonight.base_rate else 0
    chosen, reports = _hold_trials(rows, encoder, everything, tonight, shift)

    logger.info("refitting the champion on every row")
    chosen = [
        replace(each, slopes={name: s for name, s in each.slopes.items() if s > 0} or each.slopes)
        for each in chosen
    ]
    used = sorted({name for each in chosen for name in each.slopes})
    if tonight.is_out_of_fold:
        folds = folds_of(rows.customer_id, FOLD_COUNT)
        panels = [_fit(used, everything.where(folds != fold)) for fold in range(FOLD_COUNT)]
    else:
        folds, panels = np.zeros(len(rows), int), [_fit(used, everything)]

    opinions = consult_by_fold(panels, latest.inputs, folds[is_latest])
    final, plain = (each.levelled(opinions, latest).shifted(shift) for each in chosen)

    def typical_risk(each: Blend) -> float:
        return float(expit(np.median(each.log_odds(opinions)[~latest.has_churned])))

    champion = Champion(
        encoder,
        panels,
        final,
        topics.typical_stayer(encoder.features(), latest),
        typical_risk(final),
        _reason_topics(encoder, everything, reports["importance"]),
        int(tonight.horizon_days),
        plain,
        typical_risk(plain),
        churn_keywords={},
    )
    reports["period_counts"] = habits.period_counts(latest, tonight.horizon_days)
    return Trained(champion, reports)


def _hold_trials(
    rows: pd.DataFrame,
    final_encoder: Encoder,
    everything: Examples,
    tonight: Situation,
    shift: float,
) -> tuple[list[Blend], dict[str, pd.DataFrame]]:
    """The winner and the best blend without text, which may be the same, and their figures."""
    splits = {name: rows[rows.split_name == name] for name in ("train", "validation", "test")}
    encoder = Encoder.fit(splits["train"])
    is_same = encoder == final_encoder and not final_encoder.reader
    encoded = everything if is_same else Examples.encode(rows, encoder)
    training, validation, test = (
        encoded.where(np.asarray(rows.split_name == name)) for name in splits
    )

    kinds, has_text = all_learners(), _has_enough_text(training)
    readers = [name for name, kind in kinds.items() if kind.reads_text and has_text]
    panel = _fit(
        [name for name, kind in kinds.items() if has_text or not kind.reads_text], training
    )
    on_validation = consult(panel, validation.inputs)
    blends = blend.candidates(on_validation, validation, readers)
    winner = blend.choose(blends, on_validation, validation)

    baseline = blend.calibrate(BASELINE, _recency(splits["validation"]), validation)
    on_test = {**consult(panel, test.inputs), **_recency(splits["test"])}
    judged = Evaluation(
        {name: each.shifted(shift) for name, each in (blends | {BASELINE: baseline}).items()},
        on_test,
        test.at_rate(tonight.base_rate) if tonight.base_rate else test,
    )
    reports = {
        "metrics": evaluation.figures(judged, winner, splits, tonight.horizon_days),
        "lift": judged.lift(),
        "importance": evaluation.importance(panel, blends, encoder.features(), test),
    }
    if readers:
        reports["ranking"] = surrogate.ranking(panel, encoder.features(), encoded)
    # The figures are settled, so the test rows may now bring the slopes up to date.
    chosen = (blends[winner], blends.get(blend.BLEND_WITHOUT_TEXT, blends[winner]))
    return [each.refitted(on_test, test, blend.BLENDING_PRIOR) for each in chosen], reports


def _has_enough_text(examples: Examples) -> bool:
    writers = examples.inputs.text_places > 0
    return all(
        len(np.unique(examples.customer_numbers[writers & (examples.has_churned == outcome)]))
        >= FEWEST_WRITERS
        for outcome in (True, False)
    )


def _fit(names: Collection[str], examples: Examples) -> Panel:
    kinds = all_learners()

    def fit(name: str) -> Learner:
        started = time.perf_counter()
        learner = kinds[name].fit(examples)
        seconds = time.perf_counter() - started
        logger.info(f"fitted {name} on a sample of {len(examples):,} rows in {seconds:.1f} s")
        return learner

    return dict(zip(names, in_parallel(fit, names), strict=True))


def _recency(rows: pd.DataFrame) -> Opinions:
    """The rule that needs no model: the longer the silence, the higher the risk."""
    days = rows.days_since_last_visit.astype(float)
    return {BASELINE: np.log(days.fillna(days.max()).fillna(1).to_numpy())}


def _is_latest(examples: Examples, horizon_days: int) -> Booleans:
    """The last half horizon of dates, or more if outcomes are few."""
    ages = (np.sort(examples.age_days[examples.has_churned == each]) for each in (True, False))
    reach = max(horizon_days / 2, *(age[:FEWEST_LATEST_OUTCOMES][-1] for age in ages))
    return np.asarray(examples.age_days <= reach)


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
