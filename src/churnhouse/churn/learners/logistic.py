"""Logistic regression on the logarithms of the features, each with a bend at its mean."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.linear_model import LogisticRegression

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning.arrays import Floats
from churnhouse.learning.scaling import Scaler

# The larger a column's values, the less its coefficient is held back.
DATE_SCALE = 5.0


@dataclass(frozen=True)
class Logistic(Learner):
    name = "logistic"
    choices: ClassVar = {"C": [0.003, 0.01, 0.1, 0.3, 1]}
    scaler: Scaler
    coefficients: Floats
    bends: Floats
    """What each coefficient gains above the mean."""

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        scaler = Scaler.fit(examples.inputs.summary)
        scores = scaler.scale(examples.inputs.summary)
        is_bent = ((scores > scores.min(axis=0)) & (scores < scores.max(axis=0))).any(axis=0)
        # Each date has a level of its own, or a bad month would be blamed on some feature.
        dates = DATE_SCALE * (examples.age_days[:, None] == np.unique(examples.age_days))
        regression = LogisticRegression(solver="newton-cholesky", **{"C": 0.03} | settings).fit(
            np.hstack([scores, scores[:, is_bent].clip(min=0), dates]),
            examples.has_churned,
            examples.learning_weights(),
        )
        bends = np.zeros(scaler.width)
        coefficients, bends[is_bent], _ = np.split(
            regression.coef_[0], np.cumsum([scaler.width, is_bent.sum()])
        )
        return cls(scaler, coefficients, bends)

    def log_odds(self, inputs: Inputs) -> Floats:
        scores = self.scaler.scale(inputs.summary).astype(np.float64)
        return scores @ self.coefficients + scores.clip(min=0) @ self.bends

    def state(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        coefficients = state["coefficients"]
        return cls(Scaler(**state["scaler"]), coefficients, state.get("bends", 0 * coefficients))
