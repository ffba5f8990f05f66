"""Runs independent steps side by side. NumPy, XGBoost and torch release the interpreter's lock."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import threadpool_limits

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 4


def in_parallel(step: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Each step gets one core, which is faster than sharing all cores within each step."""
    with threadpool_limits(1), ThreadPoolExecutor(MOST_THREADS, initializer=_one_core) as pool:
        return list(pool.map(step, items))


def _one_core() -> None:
    # OpenMP keeps its limit for each thread.
    threadpool_limits(1, "openmp")
