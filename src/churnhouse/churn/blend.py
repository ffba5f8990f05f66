"""Calibrated mixes of learners, and the choice among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning import calibration, metrics
from churnhouse.learning.arrays import Floats

BLEND, BLEND_WITHOUT_TEXT = "blend", "blend_without_text"
# Each is one over the variance that a slope is expected to have before any outcome is seen.
CALIBRATION_PRIOR, BLENDING_PRIOR, TREND_PRIOR = 10, 25, 4
# Some of a trend is a season, which turns.
LASTING_TREND = 0.5
# A candidate must beat the favourite by this many standard errors, or luck would pick champions.
CLEAR_WIN = 2

Opinions = Mapping[str, Floats]
"""Each learner's raw log-odds for the same rows."""


@dataclass(frozen=True)
class Blend:
    """A weighted sum of log-odds. With one learner, it is that learner calibrated."""

    slopes: dict[str, float]
    intercept: float = 0

    def log_odds(self, opinions: Opinions) -> Floats:
        terms = [slope * opinions[name].astype(float) for name, slope in self.slopes.items()]
        return np.asarray(self.intercept + np.sum(terms, axis=0))

    def refitted(self, opinions: Opinions, examples: Examples, prior_strength: float) -> "Blend":
        """Move the slopes as far as the examples, which no learner has seen, give reason to."""
        slopes = calibration.fit_slopes(
            np.column_stack([opinions[name] for name in self.slopes]).astype(float),
            examples.has_churned,
            examples.evidence_weights(),
            np.array(list(self.slopes.values())),
            prior_strength,
        )
        moved = Blend(dict(zip(self.slopes, slopes.tolist(), strict=True)))
        return moved.levelled(opinions, examples)

    def levelled(self, opinions: Opinions, examples: Examples) -> "Blend":
        """Shift it so that it predicts as much churn among the examples as there was."""
        shift = calibration.fit_intercept(
            self.log_odds(opinions), examples.has_churned, examples.weights
        )
        return self.shifted(shift)

    def carried_forward(
        self, opinions: Opinions, examples: Examples, half_life_days: float, days_ahead: int
    ) -> "Blend":
        """Levelled on the latest examples, and then moved on by a part of what the trend says.

        The newest outcome is a whole horizon old, and churn has gone on moving since.
        """
        ages, span_days = examples.age_days, examples.age_days.max()
        recent = replace(examples, weights=examples.weights * 0.5 ** (ages / half_life_days))
        levelled = self.levelled(opinions, recent)
        if not span_days:
            return levelled
        trend = calibration.fit_trend(
            levelled.log_odds(opinions),
            examples.has_churned,
            examples.evidence_weights(),
            -ages / span_days,
            TREND_PRIOR,
        )
        spans_ahead = (days_ahead + np.average(ages, weights=recent.weights)) / span_days
        return levelled.shifted(LASTING_TREND * trend * min(spans_ahead, 1))

    def shifted(self, shift: float) -> "Blend":
        return replace(self, intercept=self.intercept + shift)


def calibrate(name: str, opinions: Opinions, examples: Examples) -> Blend:
    return Blend({name: 1}).refitted(opinions, examples, CALIBRATION_PRIOR)


def candidates(
    opinions: Opinions, validation: Examples, kinds: Collection[type[Learner]]
) -> dict[str, Blend]:
    """Each learner calibrated, and their blend."""
    lone = {name: calibrate(name, opinions, validation) for name in opinions}
    readers = [kind.name for kind in kinds if kind.is_blended and kind.reads_text]
    others = [kind.name for kind in kinds if kind.is_blended and not kind.reads_text]

    def blended(shares: dict[str, float]) -> Blend:
        start = Blend({name: lone[name].slopes[name] * share for name, share in shares.items()})
        return start.refitted(opinions, validation, BLENDING_PRIOR)

    def loss(blend: Blend) -> float:
        losses = metrics.log_losses(validation.has_churned, blend.log_odds(opinions))
        return float(losses @ validation.weights)

    plain = blended(dict.fromkeys(others, 1 / len(others)))
    if not readers:
        return lone | {BLEND: plain}
    # Text may say nothing or nearly everything, so equal shares are no safe start.
    mixes = (
        blended(
            dict.fromkeys(others, (1 - share) / len(others))
            | dict.fromkeys(readers, share / len(readers))
        )
        for share in (1 / 3, 2 / 3, 1)
    )
    return lone | {BLEND_WITHOUT_TEXT: plain, BLEND: min(mixes, key=loss)}


def choose(
    blends: dict[str, Blend], opinions: Opinions, validation: Examples, favourite: str = BLEND
) -> str:
    """The name of the candidate with the least log loss, with ties going to the favourite."""
    weights = validation.evidence_weights()

    def losses(name: str) -> Floats:
        return metrics.log_losses(validation.has_churned, blends[name].log_odds(opinions))

    def cautious_excess(name: str) -> float:
        excess = losses(name) - losses(favourite)
        mean = np.average(excess, weights=weights)
        variance = np.average((excess - mean) ** 2, weights=weights)
        return float(mean + CLEAR_WIN * np.sqrt(variance / weights.sum()))

    return min([favourite, *blends], key=cautious_excess)
