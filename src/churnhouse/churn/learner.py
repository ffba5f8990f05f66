"""The interface of a learner. To add one, put a subclass in a new file under `learners/`."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Self

from churnhouse.churn import learners
from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.learning.arrays import Floats


class Learner(ABC):
    name: ClassVar[str]
    """Its `model_name` in the output tables."""
    reads_text: ClassVar[bool] = False
    """If so, it takes part only where there are conversations."""
    is_blended: ClassVar[bool] = True
    """If not, it scores customers only where it clearly beats the blend."""
    choices: ClassVar[dict[str, list[Any]]] = {}
    """The values that tuning may try for each of the settings of `fit`."""

    @classmethod
    @abstractmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        """Learn, and give the same result for the same examples."""

    @abstractmethod
    def log_odds(self, inputs: Inputs) -> Floats:
        """Higher means likelier to churn. Calibration later mends the scale and the offset."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """What was learned, as NumPy arrays and whatever JSON can hold."""

    @classmethod
    @abstractmethod
    def restore(cls, state: dict[str, Any]) -> Self: ...


def all_learners() -> dict[str, type[Learner]]:
    for module in pkgutil.iter_modules(learners.__path__):
        importlib.import_module(f"{learners.__name__}.{module.name}")
    return dict(sorted((kind.name, kind) for kind in Learner.__subclasses__()))
