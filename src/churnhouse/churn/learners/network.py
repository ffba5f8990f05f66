"""The period-count network of Spanoudes and Nguyen (2017), on the balanced set.

Theirs reads the period counts alone. Ours joins the other features in after the first layer.
"""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from churnhouse.churn.encoding import PERIOD_COLUMNS, PERIODS, Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning import training_loop
from churnhouse.learning.arrays import Floats
from churnhouse.learning.scaling import Scaler
from churnhouse.learning.training_loop import dense

OUTPUT_L1, OUTPUT_L2 = 1e-4, 1e-3


class Layers(nn.Module):
    def __init__(self, summary_width: int) -> None:
        super().__init__()
        self.periods = dense(len(PERIOD_COLUMNS) * len(PERIODS), 16, dropout=0.5)
        self.hidden = nn.Sequential(dense(16 + summary_width, 64), dense(64, 32))
        self.output = nn.Linear(32, 2)

    def forward(self, periods: Tensor, summary: Tensor) -> Tensor:
        joined = torch.cat([self.periods(periods), summary], dim=1)
        logits: Tensor = self.output(self.hidden(joined))
        return logits

    def loss(self, periods: Tensor, summary: Tensor, classes: Tensor, weights: Tensor) -> Tensor:
        errors = nn.functional.cross_entropy(self(periods, summary), classes, reduction="none")
        output = self.output.weight
        penalty = OUTPUT_L1 * output.abs().sum() + OUTPUT_L2 * output.square().sum()
        return (errors * weights).mean() + penalty


@dataclass(frozen=True)
class PeriodNetwork(Learner):
    name = "period_network"
    scaler: Scaler
    layers: Layers

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        balanced = examples.balanced()
        scaler, weights = Scaler.fit(balanced.inputs.summary), balanced.learning_weights()
        tensors = [
            *_tensors(balanced.inputs, scaler),
            torch.from_numpy(balanced.has_churned).long(),
            torch.from_numpy(weights / weights.mean()).float(),
        ]
        layers = training_loop.fitted(
            partial(Layers, scaler.width), tensors, balanced.customer_numbers
        )
        return cls(scaler, layers)

    def log_odds(self, inputs: Inputs) -> Floats:
        tensors = [tensor.double() for tensor in _tensors(inputs, self.scaler)]
        with torch.no_grad():
            stays, churns = self.layers(*tensors).numpy().T
        return np.asarray(churns - stays)

    def state(self) -> dict[str, Any]:
        return {"scaler": asdict(self.scaler), "weights": training_loop.weights_of(self.layers)}

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        scaler = Scaler(**state["scaler"])
        return cls(scaler, training_loop.restored(partial(Layers, scaler.width), state["weights"]))


def _tensors(inputs: Inputs, scaler: Scaler) -> tuple[Tensor, Tensor]:
    periods, summary = np.log1p(inputs.periods), scaler.scale(inputs.summary)
    return torch.from_numpy(periods), torch.from_numpy(summary)
