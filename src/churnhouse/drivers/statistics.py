"""Sufficient statistics: sums of products, which add up over batches, segments and months."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from churnhouse.drivers.measures import values
from churnhouse.drivers.segments import Segments
from churnhouse.learning.arrays import Floats

# The parts of the customers. Graphs leave the extreme ones out, and forecasts do not.
HALVES, EXTREME = (0, 1), 2
# The segment that a customer comes from who was not there the month before.
NOWHERE = 0

KEYS = ["from_segment_id", "segment_id", "part_number"]
COLUMNS = pa.schema(
    {
        "usage_month": pa.date32(),
        **dict.fromkeys(
            ["segments_version", *KEYS, "first_variable", "second_variable"], pa.int64()
        ),
        "total": pa.float64(),
    }
)


class Cell(NamedTuple):
    month: pd.Timestamp
    origin: int
    segment: int
    part: int


class Sums:
    """A matrix of sums for each cell. Variable 0 is the constant, so [0, 0] is the count."""

    def __init__(self, rows: pd.DataFrame, width: int) -> None:
        self.width, self.cells = width, {}
        first, second, totals = (rows[each].to_numpy() for each in COLUMNS.names[-3:])
        for key, at in sorted(rows.groupby(["usage_month", *KEYS]).indices.items()):
            matrix = np.zeros((width, width))
            matrix[first[at], second[at]] = matrix[second[at], first[at]] = totals[at]
            self.cells[Cell(pd.Timestamp(key[0]), *map(int, key[1:]))] = matrix

    def total(
        self,
        months: Collection[pd.Timestamp],
        origins: Collection[int] | None = None,
        segments: Collection[int] | None = None,
        parts: Collection[int] = (*HALVES, EXTREME),
    ) -> Floats:
        chosen = (
            matrix
            for cell, matrix in self.cells.items()
            if cell.month in months
            and (origins is None or cell.origin in origins)
            and (segments is None or cell.segment in segments)
            and cell.part in parts
        )
        return sum(chosen, np.zeros((self.width, self.width)))

    def moves(self, months: Collection[pd.Timestamp]) -> pd.DataFrame:
        """How many customers went from the segment of each row to that of each column."""
        counts = pd.DataFrame(
            [
                (cell.origin, cell.segment, matrix[0, 0])
                for cell, matrix in self.cells.items()
                if cell.month in months and cell.origin != NOWHERE
            ],
            columns=["origin", "segment", "count"],
        ).astype(int)
        return counts.groupby(["origin", "segment"])["count"].sum().unstack(fill_value=0)


def partial_sums(segments: Mapping[pd.Timestamp, Segments], records: pd.DataFrame) -> pd.DataFrame:
    """The sums over one batch of records. SQL adds up the batches."""
    tables = []
    for month, rows in records.groupby("usage_month"):
        known, now, before = segments[month], values(rows, "now"), values(rows, "before")
        has_before, halves = rows.has_before.to_numpy(bool), rows.month_and_half.str[-1].astype(int)
        is_extreme = known.is_extreme(now) | known.is_extreme(before) & has_before
        keys = pd.DataFrame(
            {
                "from_segment_id": np.where(has_before, known.assign(before), NOWHERE),
                "segment_id": known.assign(now),
                "part_number": np.where(is_extreme, EXTREME, halves),
            }
        )
        variables = np.column_stack([np.ones(len(rows)), before, now])
        first, second = np.triu_indices(variables.shape[1])
        groups = keys.groupby(KEYS).indices
        totals = np.array(
            [(variables[at].T @ variables[at])[first, second] for at in groups.values()]
        )
        group, pair = np.nonzero(totals)
        tables.append(
            pd.DataFrame(np.array(list(groups))[group], columns=KEYS).assign(
                usage_month=month,
                segments_version=known.version,
                first_variable=first[pair],
                second_variable=second[pair],
                total=totals[group, pair],
            )
        )
    return pd.concat(tables)


def covariance(sums: Floats) -> Floats:
    """Exactly zero for a variable whose variance is lost in the rounding of its sums."""
    moments = sums / max(sums[0, 0], 1)
    matrix = moments - np.outer(moments[0], moments[0])
    varies = matrix.diagonal() > 1e-10 * moments.diagonal()
    return np.asarray(matrix * np.outer(varies, varies))


def deviations(sums: Floats) -> Floats:
    return np.asarray(np.sqrt(covariance(sums).diagonal()))


def regress(sums: Floats, target: int, predictors: list[int], ridge: float = 1e-6) -> Floats:
    """A weight for every variable, with the intercept first. The ridge copes with exact sums."""
    matrix, weights = covariance(sums), np.zeros(len(sums))
    used = [each for each in predictors if matrix[each, each]]
    spreads = np.sqrt(matrix.diagonal()[used])
    correlations = matrix[np.ix_(used, used)] / np.outer(spreads, spreads)
    solved = np.linalg.solve(
        correlations + ridge * np.eye(len(used)), matrix[used, target] / spreads
    )
    weights[used] = solved / spreads
    weights[0] = (sums[0, target] - sums[0] @ weights) / max(sums[0, 0], 1)
    return weights


def squared_error(sums: Floats, target: int, weights: Floats) -> float:
    """The sum, over the records, of the squared error that those weights make."""
    residual = weights - np.eye(len(weights))[target]
    return max(float(residual @ sums @ residual), 0)
