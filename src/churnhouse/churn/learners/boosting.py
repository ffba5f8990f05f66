"""Gradient-boosted trees."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from xgboost import Booster

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning import trees
from churnhouse.learning.arrays import Floats

DEFAULTS = {
    "objective": "binary:logistic",
    "learning_rate": 0.06,
    # A split must earn its place, so trees stay shallow where there is little to learn.
    "max_depth": 6,
    "min_split_loss": 2,
    "min_child_weight": 3,
    "reg_lambda": 15,
    "subsample": 0.7,
    "colsample_bytree": 0.5,
}


def boost(
    values: Floats, examples: Examples, margins: Floats | None = None, **settings: Any
) -> Booster:
    weights = examples.learning_weights()
    return trees.grow(values, examples.has_churned, weights, 200, margins, **DEFAULTS | settings)


@dataclass(frozen=True)
class Boosting(Learner):
    name = "xgboost"
    choices: ClassVar = {
        "min_child_weight": [1, 3, 10, 30],
        "min_split_loss": [0, 0.5, 1, 2, 5],
        "subsample": [0.5, 0.7, 1],
        "colsample_bytree": [0.3, 0.5, 0.8, 1],
        "max_depth": [2, 3, 4, 6, 8],
    }
    booster: Booster

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        return cls(boost(examples.inputs.summary, examples, **settings))

    def log_odds(self, inputs: Inputs) -> Floats:
        return np.asarray(self.booster.inplace_predict(inputs.summary, predict_type="margin"))

    def state(self) -> dict[str, Any]:
        return {"trees": trees.dump(self.booster)}

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        return cls(trees.load(state["trees"]))
