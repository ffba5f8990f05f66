"""Fits every learner on the train split, chooses on validation, and reports on test."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from churnhouse.churn import blend, evaluation, surrogate, tuning
from churnhouse.churn.blend import Blend, Opinions
from churnhouse.churn.encoding import Encoder
from churnhouse.churn.evaluation import BASELINE, Evaluation
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import all_learners
from churnhouse.churn.panel import Panel, Settings, consult, fit_panel
from churnhouse.situation import Situation

FEWEST_WRITERS = 10


@dataclass(frozen=True)
class Trial:
    splits: dict[str, pd.DataFrame]
    encoder: Encoder
    """Fitted on the train split alone."""
    everything: Examples
    settings: Settings
    panel: Panel
    blends: dict[str, Blend]
    winner: str
    on_test: Evaluation

    @classmethod
    def hold(
        cls, rows: pd.DataFrame, final: Encoder, everything: Examples, settings: Settings | None
    ) -> Self:
        """With no settings, it searches for the best."""
        splits = {name: rows[rows.split_name == name] for name in ("train", "validation", "test")}
        encoder = Encoder.fit(splits["train"])
        if encoder != final or final.reader:
            everything = Examples.encode(rows, encoder)
        training, validation, test = (
            everything.where(np.asarray(rows.split_name == name)) for name in splits
        )
        if settings is None:
            settings = tuning.search(training, validation)

        has_text = _has_enough_text(training)
        kinds = [kind for kind in all_learners().values() if has_text or not kind.reads_text]
        panel = fit_panel([kind.name for kind in kinds], training, settings)
        opinions = consult(panel, validation.inputs)
        blends = blend.candidates(opinions, validation, kinds)
        winner = blend.choose(blends, opinions, validation)

        baseline = blend.calibrate(BASELINE, recency(splits["validation"]), validation)
        on_test = {**consult(panel, test.inputs), **recency(splits["test"])}
        judged = Evaluation(blends | {BASELINE: baseline}, on_test, test)
        return cls(splits, encoder, everything, settings, panel, blends, winner, judged)

    def reports(self, tonight: Situation, shift: float) -> dict[str, pd.DataFrame]:
        test, features = self.on_test.test, self.encoder.features()
        judged = Evaluation(
            {name: each.shifted(shift) for name, each in self.on_test.blends.items()},
            self.on_test.opinions,
            test.at_rate(tonight.base_rate) if tonight.base_rate else test,
        )
        reports = {
            "metrics": evaluation.figures(judged, self.winner, self.splits, tonight.horizon_days),
            "lift": judged.lift(),
            "importance": evaluation.importance(self.panel, self.blends, features, test),
        }
        if blend.BLEND_WITHOUT_TEXT in self.blends:
            reports["ranking"] = surrogate.ranking(self.panel, features, self.everything)
        return reports

    def updated(self, name: str) -> Blend:
        """A candidate once the test rows have had their say, and so only for use on later rows."""
        opinions, test = self.on_test.opinions, self.on_test.test
        slopes = self.blends[name].refitted(opinions, test, blend.BLENDING_PRIOR).slopes
        return Blend({name: slope for name, slope in slopes.items() if slope > 0} or slopes)


def recency(rows: pd.DataFrame) -> Opinions:
    """The rule that needs no model: the longer the silence, the higher the risk."""
    days = rows.days_since_last_visit.astype(float)
    return {BASELINE: np.log(days.fillna(days.max()).fillna(1).to_numpy())}


def _has_enough_text(examples: Examples) -> bool:
    writers = examples.inputs.text_places > 0
    return all(
        len(np.unique(examples.customer_numbers[writers & (examples.has_churned == outcome)]))
        >= FEWEST_WRITERS
        for outcome in (True, False)
    )
