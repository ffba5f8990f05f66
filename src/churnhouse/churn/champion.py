"""The model that scores customers: all that is needed to go from feature rows to probabilities."""

from dataclasses import asdict, dataclass, replace
from typing import Self

import pandas as pd

from churnhouse import registry
from churnhouse.churn.blend import Blend
from churnhouse.churn.encoding import TEXT, Encoder, Feature, Inputs
from churnhouse.churn.learner import all_learners
from churnhouse.churn.panel import Panel, consult_by_fold, folds_of
from churnhouse.learning import model_bytes
from churnhouse.learning.arrays import Floats, Positions


@dataclass(frozen=True)
class Champion:
    encoder: Encoder
    panels: list[Panel]
    """One, or one for each fold when customers are scored whose own labels were learned from."""
    blend: Blend
    typical_stayer: Floats
    """The encoded row that reasons compare a customer with."""
    typical_risk: float
    """The median probability of stayers. A customer below it needs no reasons."""
    reason_topics: list[Feature]
    horizon_days: int
    blend_without_text: Blend
    typical_risk_without_text: float
    churn_keywords: dict[str, str]
    """The keyword of each written word that raises risk, the strongest first."""

    def without_text(self) -> Self:
        """For a night on which the conversations cannot be read."""
        return replace(
            self,
            encoder=replace(self.encoder, reader=None),
            blend=self.blend_without_text,
            typical_risk=self.typical_risk_without_text,
            reason_topics=[topic for topic in self.reason_topics if topic != TEXT],
        )

    def folds(self, rows: pd.DataFrame) -> Positions:
        return folds_of(rows.customer_id, len(self.panels))

    def log_odds(self, inputs: Inputs, folds: Positions) -> Floats:
        panels = [{name: panel[name] for name in self.blend.slopes} for panel in self.panels]
        return self.blend.log_odds(consult_by_fold(panels, inputs, folds))

    def dump(self) -> bytes:
        return model_bytes.dump(
            {
                "encoder": self.encoder.state(),
                "panels": [
                    {name: learner.state() for name, learner in panel.items()}
                    for panel in self.panels
                ],
                "blend": asdict(self.blend),
                "typical_stayer": self.typical_stayer,
                "typical_risk": self.typical_risk,
                "reason_topics": self.reason_topics,
                "horizon_days": self.horizon_days,
                "blend_without_text": asdict(self.blend_without_text),
                "typical_risk_without_text": self.typical_risk_without_text,
                "churn_keywords": self.churn_keywords,
            }
        )

    @classmethod
    def stored_in(cls, rows: pd.DataFrame) -> Self:
        state, kinds = model_bytes.load(registry.part(rows, "champion")), all_learners()
        return cls(
            Encoder.restore(state["encoder"]),
            [
                {name: kinds[name].restore(learned) for name, learned in panel.items()}
                for panel in state["panels"]
            ],
            Blend(**state["blend"]),
            state["typical_stayer"],
            state["typical_risk"],
            [Feature(*topic) for topic in state["reason_topics"]],
            state["horizon_days"],
            Blend(**state.get("blend_without_text", state["blend"])),
            state.get("typical_risk_without_text", state["typical_risk"]),
            state.get("churn_keywords", {}),
        )
