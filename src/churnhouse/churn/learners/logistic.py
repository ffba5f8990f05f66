"""Logistic regression on the logarithms of the features."""

from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
from sklearn.linear_model import LogisticRegression

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning.arrays import Floats
from churnhouse.learning.scaling import Scaler


@dataclass(frozen=True)
class Logistic(Learner):
    name = "logistic"
    scaler: Scaler
    coefficients: Floats

    @classmethod
    def fit(cls, examples: Examples) -> Self:
        scaler = Scaler.fit(examples.inputs.summary)
        regression = LogisticRegression(C=0.03, solver="newton-cholesky").fit(
            scaler.scale(examples.inputs.summary).astype(np.float64),
            examples.has_churned,
            examples.learning_weights(),
        )
        return cls(scaler, regression.coef_[0])

    def log_odds(self, inputs: Inputs) -> Floats:
        return self.scaler.scale(inputs.summary) @ self.coefficients

    def state(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        return cls(Scaler(**state["scaler"]), state["coefficients"])
