"""Logistic regression on the logarithms of the features."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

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
    choices: ClassVar = {"C": [0.003, 0.01, 0.1, 0.3, 1]}
    scaler: Scaler
    coefficients: Floats

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        scaler = Scaler.fit(examples.inputs.summary)
        regression = LogisticRegression(solver="newton-cholesky", **{"C": 0.03} | settings).fit(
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
