"""What a dbt Python model needs from dbt and from any engine."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

import pandas as pd
import pyarrow as pa

Session: TypeAlias = Any
Table: TypeAlias = Any


class Model(Protocol):
    """The `dbt` argument of a Python model."""

    this: object
    is_incremental: bool

    def ref(self, name: str) -> Table: ...


class Warehouse(Protocol):
    def read(self, table: Table) -> pd.DataFrame:
        """Fetch a whole table, so only one that SQL has already bounded."""

    def query(self, sql: str) -> pd.DataFrame:
        """Fetch the result of a small query."""

    def write(self, frame: pd.DataFrame, columns: pa.Schema) -> Table:
        """Turn a frame into a model's result. Types are stated, since nulls reveal none."""

    def map_batches(
        self, table: Table, function: Callable[[pd.DataFrame], pd.DataFrame], columns: pa.Schema
    ) -> Table:
        """Apply a function to a table of any size, a batch of rows at a time."""
