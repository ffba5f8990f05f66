"""A random forest on the balanced set. XGBoost grows it, faster than scikit-learn does."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import logit
from xgboost import Booster

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning import trees
from churnhouse.learning.arrays import Floats

# Trees of this depth gain next to nothing from more.
MOST_ROWS = 30_000


@dataclass(frozen=True)
class BalancedForest(Learner):
    name = "balanced_forest"
    # Where there is little to learn, its noise costs the blend more than it ever adds.
    is_blended = False
    forest: Booster

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        balanced = examples.balanced().thinned(MOST_ROWS)
        forest = trees.grow(
            balanced.inputs.summary,
            balanced.has_churned,
            balanced.learning_weights(),
            # One full step on squared error makes each leaf the share of churners in it.
            rounds=1,
            objective="reg:squarederror",
            learning_rate=1,
            reg_lambda=0,
            num_parallel_tree=80,
            max_depth=8,
            min_child_weight=8,
            subsample=0.63,
            colsample_bynode=0.25,
        )
        return cls(forest)

    def log_odds(self, inputs: Inputs) -> Floats:
        return np.asarray(logit(self.forest.inplace_predict(inputs.summary).clip(0.005, 0.995)))

    def state(self) -> dict[str, Any]:
        return {"trees": trees.dump(self.forest)}

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        return cls(trees.load(state["trees"]))
