"""What a dbt Python model needs from dbt and from any engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import pandas as pd
import pyarrow as pa

Session: TypeAlias = Any
Table: TypeAlias = Any
BatchFunction: TypeAlias = Callable[[pd.DataFrame], pd.DataFrame]


@dataclass(frozen=True)
class Work:
    """How a table is cut up for a function. Its first column is the key that spreads the rows."""

    batch_rows: int = 5_000
    """For one of dbt's threads. A worker of a cluster is sent four times as many."""
    is_sorted: bool = False
    """Whether batches should hold neighbouring keys, and be the same on every run."""
    needs_encoder: bool = False

    def task_count(self, row_count: int) -> int:
        return row_count // (4 * self.batch_rows) + 1


SCORING = Work()
EMBEDDING = Work(250, is_sorted=True, needs_encoder=True)
SUMMING = Work(25_000, is_sorted=True)


class Model(Protocol):
    """The `dbt` argument of a Python model."""

    def ref(self, name: str) -> Table: ...


@dataclass(frozen=True)
class Warehouse(ABC):
    session: Session

    @abstractmethod
    def read(self, table: Table) -> pd.DataFrame:
        """Fetch a whole table, so only one that SQL has already bounded."""

    @abstractmethod
    def write(self, frame: pd.DataFrame, columns: pa.Schema) -> Table:
        """Turn a frame into a model's result. Types are stated, since nulls reveal none."""

    @abstractmethod
    def map_batches(
        self, table: Table, function: BatchFunction, columns: pa.Schema, work: Work = SCORING
    ) -> Table:
        """Apply a function to a table of any size, a batch at a time."""

    def error_of(self, query: str) -> str | None:
        """Why the query fails, if it does. It should return few rows."""
        try:
            self.read(self.session.sql(query))
        except Exception as error:  # Each engine has its own kinds.
            return str(error)
        return None

    @staticmethod
    def locate_encoder(name: str) -> str:
        """Where the machine that calls this finds the text encoder with that name."""
        return name
