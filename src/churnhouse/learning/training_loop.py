"""Trains a torch network by mini-batch descent with rising momentum and early stopping."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor, nn

LEARNING_RATE, RATE_DECAY = 0.03, 0.985
FIRST_MOMENTUM, MOMENTUM_GROWTH, LAST_MOMENTUM = 0.5, 1.02, 0.99
MOST_EPOCHS, PATIENCE_EPOCHS = 40, 8
# An epoch is a fixed number of steps, so that the schedules mean the same for any number of rows.
STEPS_PER_EPOCH, BATCH_ROWS = 40, 256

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


def train(
    network: nn.Module,
    loss: Callable[..., Tensor],
    training: Sequence[Tensor],
    stopping: Sequence[Tensor],
) -> None:
    """Minimize `loss` on batches of `training`, and keep the epoch that is best on `stopping`."""
    optimizer = torch.optim.SGD(network.parameters(), LEARNING_RATE, FIRST_MOMENTUM)
    batches = _batches(training)
    best_epoch, best_loss, best_weights = 0, float("inf"), copy.deepcopy(network.state_dict())
    for epoch in range(MOST_EPOCHS):
        optimizer.param_groups[0].update(
            lr=LEARNING_RATE * RATE_DECAY**epoch,
            momentum=min(FIRST_MOMENTUM * MOMENTUM_GROWTH**epoch, LAST_MOMENTUM),
        )
        network.train()
        for _ in range(STEPS_PER_EPOCH):
            optimizer.zero_grad()
            torch.autograd.backward(loss(*next(batches)))
            optimizer.step()
        network.eval()
        with torch.no_grad():
            current = loss(*stopping).item()
        if current < best_loss:
            best_epoch, best_loss = epoch, current
            best_weights = copy.deepcopy(network.state_dict())
        elif epoch - best_epoch >= PATIENCE_EPOCHS:
            break
    network.load_state_dict(best_weights)


def _batches(tensors: Sequence[Tensor]) -> Iterator[list[Tensor]]:
    while True:
        for batch in torch.randperm(len(tensors[0])).split(BATCH_ROWS):
            yield [tensor[batch] for tensor in tensors]
