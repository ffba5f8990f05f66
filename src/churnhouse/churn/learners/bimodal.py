"""The bi-modal network of Herkert and Mullenbach (2021): features beside the text's embedding."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.learning import training_loop
from churnhouse.learning.arrays import Floats
from churnhouse.learning.scaling import Scaler
from churnhouse.learning.training_loop import dense

MOST_ROWS = 40_000
# Gives the embedding about as much say at the start as the layer beside it.
EMBEDDING_LENGTH = 4


class Layers(nn.Module):
    def __init__(self, summary_width: int, embedding_width: int) -> None:
        super().__init__()
        self.summary = dense(summary_width, 48)
        self.dropout = nn.Dropout(0.3)
        self.output = nn.Sequential(dense(48 + embedding_width, 48), nn.Linear(48, 1))

    def forward(self, summary: Tensor, embeddings: Tensor) -> Tensor:
        joined = torch.cat([self.summary(summary), self.dropout(embeddings)], dim=1)
        log_odds: Tensor = self.output(joined)[:, 0]
        return log_odds

    def loss(self, summary: Tensor, embeddings: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
        log_odds = self(summary, embeddings)
        return nn.functional.binary_cross_entropy_with_logits(log_odds, labels, weights)


@dataclass(frozen=True)
class BimodalNetwork(Learner):
    name = "bimodal_network"
    reads_text = True
    scaler: Scaler
    widths: list[int]
    layers: Layers

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        # Weights balance the classes, since texts are too few to throw any away.
        rows = examples.thinned(MOST_ROWS).at_rate(0.5)
        scaler, weights = Scaler.fit(rows.inputs.summary_with_text), rows.learning_weights()
        tensors = _tensors(rows.inputs, scaler)
        widths = [tensor.shape[1] for tensor in tensors]
        tensors += [
            torch.tensor(each).float() for each in (rows.has_churned, weights / weights.mean())
        ]
        layers = training_loop.fitted(partial(Layers, *widths), tensors, rows.customer_numbers)
        return cls(scaler, widths, layers)

    def log_odds(self, inputs: Inputs) -> Floats:
        with torch.no_grad():
            return np.asarray(
                self.layers(*(each.double() for each in _tensors(inputs, self.scaler)))
            )

    def state(self) -> dict[str, Any]:
        weights = training_loop.weights_of(self.layers)
        return {"scaler": asdict(self.scaler), "widths": self.widths, "weights": weights}

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        layers = training_loop.restored(partial(Layers, *state["widths"]), state["weights"])
        return cls(Scaler(**state["scaler"]), state["widths"], layers)


def _tensors(inputs: Inputs, scaler: Scaler) -> list[Tensor]:
    assert inputs.texts
    embeddings = EMBEDDING_LENGTH * inputs.texts.embeddings[inputs.text_places]
    return [torch.from_numpy(scaler.scale(inputs.summary_with_text)), torch.from_numpy(embeddings)]
