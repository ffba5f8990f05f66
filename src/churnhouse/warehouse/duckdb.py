"""DuckDB: Python models run inside dbt's process, and tables stream through Arrow."""

import logging
from collections.abc import Callable, Iterator
from itertools import islice

import duckdb
import pandas as pd
import pyarrow as pa
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

from churnhouse.learning.parallel import in_parallel

BATCH_ROWS, BATCHES_AT_ONCE = 5_000, 20

logger = logging.getLogger("churnhouse")


class DbtLogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        fire_event(Note(msg=f"churnhouse: {record.getMessage()}"))


logger.addHandler(DbtLogHandler())
logger.setLevel(logging.INFO)
logger.propagate = False


class DuckDBWarehouse:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def read(self, table: duckdb.DuckDBPyRelation) -> pd.DataFrame:
        return _to_frame(table.to_arrow_table())

    def query(self, sql: str) -> pd.DataFrame:
        return self.read(self.connection.sql(sql))

    def write(self, frame: pd.DataFrame, columns: pa.Schema) -> pa.Table:
        if frame.empty:
            return columns.empty_table()
        return pa.Table.from_pandas(frame, columns, preserve_index=False)

    def map_batches(
        self,
        table: duckdb.DuckDBPyRelation,
        function: Callable[[pd.DataFrame], pd.DataFrame],
        columns: pa.Schema,
    ) -> pa.RecordBatchReader:
        total = table.shape[0]

        def apply(batch: pa.RecordBatch) -> pa.Table:
            return self.write(function(_to_frame(batch)), columns)

        def results() -> Iterator[pa.RecordBatch]:
            done, reader = 0, table.to_arrow_reader(BATCH_ROWS)
            while batches := list(islice(reader, BATCHES_AT_ONCE)):
                yield from pa.concat_tables(in_parallel(apply, batches)).to_batches()
                done += sum(map(len, batches))
                if done < total:
                    logger.info(f"{done:,} of {total:,} rows done")

        return pa.RecordBatchReader.from_batches(columns, results())


def _to_frame(rows: pa.Table | pa.RecordBatch) -> pd.DataFrame:
    # Decimals, which is what sums of integers are, would reach pandas as objects.
    types = [
        field.with_type(pa.float64()) if pa.types.is_decimal(field.type) else field
        for field in rows.schema
    ]
    return rows.cast(pa.schema(types)).to_pandas(date_as_object=False)
