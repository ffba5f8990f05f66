"""The two networks of Spanoudes and Nguyen (2017), which read the period counts alone."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np
import torch
from torch import Tensor, nn

from churnhouse.churn.encoding import PERIODS, Inputs
from churnhouse.churn.examples import Examples
from churnhouse.learning import training_loop
from churnhouse.learning.arrays import Floats

RELU, TANH = "relu_network", "tanh_network"
LAYER_COUNTS = (4, 5, 6)
LEARNING_RATES = (0.0001, 0.001, 0.01)

# The paper states none of these.
WIDTH, DROPOUT = 64, 0.3
OUTPUT_L1, OUTPUT_L2 = 1e-4, 1e-3
SCHEDULE = training_loop.Schedule(
    most_epochs=60, patience_epochs=10, steps_per_epoch=20, batch_rows=32, averaging=1
)


def event_counts(inputs: Inputs) -> Floats:
    return inputs.periods[:, : len(PERIODS)]


class Layers(nn.Module):
    def __init__(self, model_name: str, layer_count: int) -> None:
        super().__init__()
        # The paper counts the input and the output as layers.
        sizes = pairwise([len(PERIODS), *[WIDTH] * (layer_count - 2)])
        self.hidden = nn.Sequential()
        for inputs, outputs in sizes:
            linear = nn.Linear(inputs, outputs)
            nn.init.xavier_uniform_(linear.weight)
            nn.init.zeros_(linear.bias)
            activation = [nn.ReLU(), nn.Dropout(DROPOUT)] if model_name == RELU else [nn.Tanh()]
            self.hidden.extend(nn.Sequential(linear, *activation))
        self.output = nn.Linear(WIDTH, 2)
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    def forward(self, periods: Tensor) -> Tensor:
        logits: Tensor = self.output(self.hidden(periods))
        return logits

    def loss(self, periods: Tensor, classes: Tensor) -> Tensor:
        output = self.output.weight
        penalty = OUTPUT_L1 * output.abs().sum() + OUTPUT_L2 * output.square().sum()
        return nn.functional.cross_entropy(self(periods), classes) + penalty

    def probabilities(self, examples: Examples) -> Floats:
        # In double precision, since a slow learning rate leaves them all very near a half.
        with torch.no_grad():
            return np.asarray(self(_tensors(examples)[0]).double().softmax(dim=1)[:, 1])


@dataclass(frozen=True)
class Design:
    model_name: str
    layer_count: int
    learning_rate: float

    def fit(self, training: Examples, validation: Examples) -> Layers:
        schedule = replace(SCHEDULE, learning_rate=self.learning_rate)
        if self.model_name == TANH:
            schedule = replace(schedule, first_momentum=0)
        with training_loop.repeatable():
            layers = Layers(self.model_name, self.layer_count)
            return training_loop.train(
                layers, _tensors(training), _tensors(validation), schedule=schedule
            )


DESIGNS = [Design(*each) for each in product((RELU, TANH), LAYER_COUNTS, LEARNING_RATES)]


def _tensors(examples: Examples) -> tuple[Tensor, Tensor]:
    periods = np.log1p(event_counts(examples.inputs))
    return torch.from_numpy(periods), torch.from_numpy(examples.has_churned).long()
