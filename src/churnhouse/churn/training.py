"""Fit on the train split, choose on validation, report on test, and then refit on everything."""

import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from churnhouse.churn import blend, evaluation, topics
from churnhouse.churn.blend import Blend, Opinions
from churnhouse.churn.champion import Champion, Panel, consult, consult_by_fold, folds_of
from churnhouse.churn.encoding import Encoder
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import all_learners

BASELINE = "recency_baseline"
FOLD_COUNT = 5
# The level of churn is read from the latest dates that hold at least this many of each outcome.
FEWEST_LATEST_OUTCOMES = 300

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trained:
    champion: Champion
    reports: dict[str, pd.DataFrame]


def train(rows: pd.DataFrame, horizon_days: int, out_of_fold: bool = False) -> Trained:
    rows = rows.sort_values(["as_of_date", "customer_id"], ignore_index=True)
    splits = {name: rows[rows.split_name == name] for name in ("train", "validation", "test")}
    encoder = Encoder.fit(splits["train"])
    training, validation, test = (Examples.encode(split, encoder) for split in splits.values())

    panel = _fit(all_learners(), training)
    on_validation = consult(panel, validation.inputs)
    blends = blend.candidates(on_validation, validation)
    winner = blend.choose(blends, on_validation, validation)
    importance = evaluation.importance(panel, blends, encoder.features(), test)

    baseline = blend.calibrate(BASELINE, _recency(splits["validation"]), validation)
    on_test = {**consult(panel, test.inputs), **_recency(splits["test"])}
    judged = evaluation.Evaluation(blends | {BASELINE: baseline}, on_test, test)
    figures = _described(judged.metrics(), winner, blends[winner], splits)
    areas = figures.set_index("model_name").auc
    logger.info(
        f"the champion is {winner}, with AUC {areas[winner]:.3f} on {figures.evaluation[0]}; "
        f"recency alone has {areas[BASELINE]:.3f}"
    )

    # The figures are settled, so the test rows may now bring the slopes up to date.
    latest_blend = blends[winner].refitted(on_test, test, blend.BLENDING_PRIOR)
    champion = _refit(rows, latest_blend, horizon_days, FOLD_COUNT if out_of_fold else 1)
    return Trained(champion, {"metrics": figures, "lift": judged.lift(), "importance": importance})


def _fit(names: Iterable[str], examples: Examples) -> Panel:
    panel = {}
    for name in names:
        started = time.perf_counter()
        panel[name] = all_learners()[name].fit(examples)
        seconds = time.perf_counter() - started
        logger.info(f"fitted {name} on a sample of {len(examples):,} rows in {seconds:.1f} s")
    return panel


def _recency(rows: pd.DataFrame) -> Opinions:
    """The rule that needs no model: the longer the silence, the higher the risk."""
    days = rows.days_since_last_visit.astype(float)
    return {BASELINE: np.log(days.fillna(days.max()).fillna(1).to_numpy())}


def _described(
    figures: pd.DataFrame, winner: str, chosen: Blend, splits: dict[str, pd.DataFrame]
) -> pd.DataFrame:
    test_dates = splits["test"].as_of_date
    is_later = test_dates.min() > splits["train"].as_of_date.max()
    slopes = pd.Series(chosen.slopes)
    return figures.assign(
        is_champion=figures.model_name == winner,
        champion_weight=figures.model_name.map(slopes / slopes.sum()),
        evaluation="later dates" if is_later else "held-out customers",
        first_test_date=test_dates.min(),
        last_test_date=test_dates.max(),
        row_count=len(test_dates),
    )


def _refit(rows: pd.DataFrame, chosen: Blend, horizon_days: int, fold_count: int) -> Champion:
    encoder = Encoder.fit(rows)
    everything, folds = Examples.encode(rows, encoder), folds_of(rows.customer_id, fold_count)
    used = {name: slope for name, slope in chosen.slopes.items() if slope > 0} or chosen.slopes
    logger.info("refitting the champion on every date")
    if fold_count == 1:
        panels = [_fit(used, everything)]
    else:
        panels = [_fit(used, everything.where(folds != fold)) for fold in range(fold_count)]

    is_latest = everything.age_days <= _latest_days(everything, horizon_days)
    latest = everything.where(is_latest)
    opinions = consult_by_fold(panels, latest.inputs, folds[is_latest])
    return Champion(
        encoder,
        panels,
        replace(chosen, slopes=used).levelled(opinions, latest),
        topics.typical_stayer(encoder.features(), latest),
        horizon_days,
    )


def _latest_days(examples: Examples, horizon_days: int) -> float:
    """How far back the latest dates reach: half a horizon, or further if outcomes are few."""
    ages = (np.sort(examples.age_days[examples.has_churned == each]) for each in (True, False))
    return float(max(horizon_days / 2, *(age[:FEWEST_LATEST_OUTCOMES][-1] for age in ages)))
