"""DuckDB: Python models run inside dbt's process, and tables stream through Arrow."""

import logging
import re
from collections.abc import Iterator
from itertools import islice

import duckdb
import pandas as pd
import pyarrow as pa

from churnhouse.learning.parallel import in_parallel
from churnhouse.warehouse import arrow, dbt_log
from churnhouse.warehouse.interface import SCORING, BatchFunction, Warehouse, Work

BATCHES_AT_ONCE = 20

logger = logging.getLogger(__name__)
dbt_log.attach()


class Engine(Warehouse):
    def read(self, table: duckdb.DuckDBPyRelation) -> pd.DataFrame:
        return arrow.to_frame(table.to_arrow_table())

    def write(self, frame: pd.DataFrame, columns: pa.Schema) -> pa.Table:
        return arrow.from_frame(frame, columns)

    def error_of(self, query: str) -> str | None:
        """Without the quoted line of a CSV file, which could hold anything a customer wrote."""
        error = super().error_of(query)
        return error and re.sub(r"(?s)Original Line:.*?\n(?=[^\n]+\n+Possible)", "", error)

    def map_batches(
        self,
        table: duckdb.DuckDBPyRelation,
        function: BatchFunction,
        columns: pa.Schema,
        work: Work = SCORING,
    ) -> pa.RecordBatchReader:
        total, rows = table.shape[0], table.order(table.columns[0]) if work.is_sorted else table

        def apply(batch: pa.RecordBatch) -> pa.Table:
            return arrow.from_frame(function(arrow.to_frame(batch)), columns)

        def results() -> Iterator[pa.RecordBatch]:
            done, reader = 0, rows.to_arrow_reader(work.batch_rows)
            while batches := list(islice(reader, BATCHES_AT_ONCE)):
                yield from pa.concat_tables(in_parallel(apply, batches)).to_batches()
                done += sum(map(len, batches))
                if done < total:
                    logger.info(f"{done:,} of {total:,} rows done")

        return pa.RecordBatchReader.from_batches(columns, results())
