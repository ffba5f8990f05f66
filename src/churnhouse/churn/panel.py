"""Fits several learners side by side, and asks each for its opinion."""

import logging
import time
import zlib
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from churnhouse.churn.blend import Opinions
from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner, all_learners
from churnhouse.learning.arrays import Positions
from churnhouse.learning.parallel import in_parallel

Panel = dict[str, Learner]
"""Learners that were fitted on the same rows."""
Settings = dict[str, dict[str, Any]]
"""For each learner, those that differ from its defaults."""

logger = logging.getLogger(__name__)


def fit_panel(names: Collection[str], examples: Examples, settings: Settings) -> Panel:
    kinds = all_learners()

    def fit(name: str) -> Learner:
        started = time.perf_counter()
        learner = kinds[name].fit(examples, **settings.get(name, {}))
        seconds = time.perf_counter() - started
        logger.info(f"fitted {name} on a sample of {len(examples):,} rows in {seconds:.1f} s")
        return learner

    return dict(zip(names, in_parallel(fit, names), strict=True))


def consult(panel: Panel, inputs: Inputs) -> Opinions:
    return {name: learner.log_odds(inputs) for name, learner in panel.items()}


def folds_of(customer_ids: Iterable[str], fold_count: int) -> Positions:
    return np.array([zlib.crc32(each.encode()) % fold_count for each in customer_ids], int)


def consult_by_fold(panels: list[Panel], inputs: Inputs, folds: Positions) -> Opinions:
    if len(panels) == 1:
        return consult(panels[0], inputs)
    opinions = {name: np.zeros(len(folds)) for name in panels[0]}
    for fold in np.unique(folds):
        for name, values in consult(panels[fold], inputs.where(folds == fold)).items():
            opinions[name][folds == fold] = values
    return opinions
