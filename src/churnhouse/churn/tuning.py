"""A random search over the settings of the learners that offer a choice of them."""

import logging
from typing import Any

from sklearn.model_selection import ParameterGrid, ParameterSampler

from churnhouse.churn import blend
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner, all_learners
from churnhouse.churn.learners.boosting import Boosting
from churnhouse.churn.panel import Settings
from churnhouse.learning.parallel import in_parallel

CANDIDATE_COUNT = 30

logger = logging.getLogger(__name__)


def candidates(count: int, kind: type[Learner] = Boosting) -> list[dict[str, Any]]:
    """The first changes nothing."""
    count = min(count - 1, len(ParameterGrid(kind.choices)))
    return [{}, *ParameterSampler(kind.choices, count, random_state=0)]


def search(training: Examples, validation: Examples) -> Settings:
    kinds = [kind for kind in all_learners().values() if kind.choices]
    found = {kind.name: _best(kind, training, validation) for kind in kinds}
    return {name: settings for name, settings in found.items() if settings}


def _best(kind: type[Learner], training: Examples, validation: Examples) -> dict[str, Any]:
    tried = {str(each): each for each in candidates(CANDIDATE_COUNT, kind)}
    answers = in_parallel(
        lambda each: kind.fit(training, **each).log_odds(validation.inputs), tried.values()
    )
    opinions = dict(zip(tried, answers, strict=True))
    calibrated = {name: blend.calibrate(name, opinions, validation) for name in opinions}
    best = tried[blend.choose(calibrated, opinions, validation, favourite=str({}))]
    logger.info(f"tried {len(tried)} settings of {kind.name}, and chose {best or 'the defaults'}")
    return best
