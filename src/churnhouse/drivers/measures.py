"""The variables of a two-month record: the constant, last month's measures, and this month's."""

import json
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from churnhouse.learning.arrays import Floats


@dataclass(frozen=True)
class Measures:
    names: list[str]
    revenue_name: str

    @classmethod
    def of(cls, settings: pd.DataFrame) -> Self:
        return cls(json.loads(settings.measure_names.item()), settings.revenue_measure.item())

    @property
    def variable_count(self) -> int:
        return 1 + 2 * len(self.names)

    @property
    def before(self) -> list[int]:
        return list(range(1, 1 + len(self.names)))

    @property
    def now(self) -> list[int]:
        return list(range(1 + len(self.names), self.variable_count))

    @property
    def revenue(self) -> int:
        return self.now[self.names.index(self.revenue_name)]

    @property
    def revenue_before(self) -> int:
        return self.revenue - len(self.names)

    def name(self, variable: int) -> str:
        return self.names[(variable - 1) % len(self.names)]

    def label(self, variable: int) -> str:
        return (
            f"last month's {self.name(variable)}"
            if variable in self.before
            else self.name(variable)
        )


def values(records: pd.DataFrame, when: str) -> Floats:
    """The measures of rows of `int_churn__usage_records`, `before` or `now`."""
    return np.asarray(records.filter(regex=f"^{when}_").astype(float).fillna(0))
