"""Trains a torch network by mini-batch descent with rising momentum and early stopping."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.sgd import sgd

from churnhouse.learning.arrays import Arrays, Positions

Network = TypeVar("Network", bound=nn.Module)

RATE_DECAY = 0.985
MOMENTUM_GROWTH, LAST_MOMENTUM = 1.02, 0.99


@dataclass(frozen=True)
class Schedule:
    learning_rate: float = 0.03
    first_momentum: float = 0.5
    most_epochs: int = 40
    patience_epochs: int = 8
    steps_per_epoch: int = 40
    """A fixed number, so that a schedule means the same for any number of rows."""
    batch_rows: int = 256
    averaging: float = 0.015
    """The kept weights are a moving average, free of the last batches' noise. 1 turns that off."""


NIGHTLY = Schedule()

_torch_lock = threading.Lock()


@contextmanager
def repeatable() -> Iterator[None]:
    """A fixed seed on one thread. Torch has one generator, which dbt's threads would share."""
    with _torch_lock, torch.random.fork_rng(devices=[]):
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        torch.manual_seed(0)
        try:
            yield
        finally:
            torch.set_num_threads(threads)


def dense(inputs: int, outputs: int, dropout: float = 0.3) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, outputs), nn.ReLU(), nn.Dropout(dropout))


def weights_of(network: nn.Module) -> Arrays:
    return {name: tensor.numpy() for name, tensor in network.state_dict().items()}


def restored(make: Callable[[], Network], weights: Arrays) -> Network:
    with repeatable():
        network = make().double()
    network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return network.eval()


def fitted(
    make: Callable[[], Network],
    tensors: Sequence[Tensor],
    customer_numbers: Positions,
    most_gradient: float | None = None,
    schedule: Schedule = NIGHTLY,
) -> Network:
    """A network trained on its method `loss`, in double precision.

    In single precision, a row's last digits would depend on the size of its batch.
    """
    # Whole customers decide when to stop, since one customer's rows resemble each other.
    ranks = np.unique(customer_numbers, return_inverse=True)[1]
    is_for_stopping = torch.from_numpy(ranks % 8 == 1)
    training = [tensor[~is_for_stopping] for tensor in tensors]
    stopping = [tensor[is_for_stopping] for tensor in tensors]
    with repeatable():
        return train(make(), training, stopping, most_gradient, schedule).double()


def train(
    network: Network,
    training: Sequence[Tensor],
    stopping: Sequence[Tensor],
    most_gradient: float | None = None,
    schedule: Schedule = NIGHTLY,
) -> Network:
    """Minimizes its `loss` on batches of `training`, and keeps the epoch best on `stopping`."""
    loss = cast(Callable[..., Tensor], getattr(type(network), "loss"))  # noqa: B009
    best = averaged = copy.deepcopy(network).eval()
    parameters: list[Tensor] = list(network.parameters())
    averages: list[Tensor] = list(averaged.parameters())
    velocities: list[Tensor | None] = [None] * len(parameters)
    batches, best_epoch, best_loss = _batches(training, schedule.batch_rows), 0, float("inf")
    for epoch in range(schedule.most_epochs):
        # The function, because making torch's optimizer imports its compiler, which takes a second.
        step = partial(
            sgd,
            lr=schedule.learning_rate * RATE_DECAY**epoch,
            momentum=min(schedule.first_momentum * MOMENTUM_GROWTH**epoch, LAST_MOMENTUM),
            weight_decay=0,
            dampening=0,
            nesterov=False,
            maximize=False,
            foreach=True,
        )
        for _ in range(schedule.steps_per_epoch):
            error = loss(network, *next(batches))
            gradients = list(torch.autograd.grad(error, parameters, materialize_grads=True))
            with torch.no_grad():
                if most_gradient and (norm := nn.utils.get_total_norm(gradients)) > most_gradient:
                    gradients = [each * most_gradient / norm for each in gradients]
                step(parameters, gradients, velocities)
                torch._foreach_lerp_(averages, parameters, schedule.averaging)
        with torch.no_grad():
            current = loss(averaged, *stopping).item()
        if current < best_loss:
            best_epoch, best_loss, best = epoch, current, copy.deepcopy(averaged)
        elif epoch - best_epoch >= schedule.patience_epochs:
            break
    return best


def _batches(tensors: Sequence[Tensor], batch_rows: int) -> Iterator[list[Tensor]]:
    while True:
        for batch in torch.split(torch.randperm(len(tensors[0])), batch_rows):
            yield [tensor.index_select(0, batch) for tensor in tensors]
