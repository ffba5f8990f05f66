"""Reads the cells that the SQL macro `pack` writes: any number of named values in one text."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from churnhouse.learning.arrays import Floats

BETWEEN_ENTRIES, AFTER_NAME = "\x1f", "\x1e"


def entries(cells: pd.Series) -> pa.Table:
    """One row for each entry: the position of its cell, its name and its value as text."""
    lists = pc.split_pattern(pa.array(cells.where(cells != "", None), pa.string()), BETWEEN_ENTRIES)
    pairs = pc.split_pattern(pc.list_flatten(lists), AFTER_NAME)
    return pa.table(
        {
            "row": pc.list_parent_indices(lists),
            "name": pc.list_element(pairs, 0),
            "value": pc.list_element(pairs, 1),
        }
    )


def commonest_names(cells: pd.Series, most: int | None = None) -> list[str]:
    counts = entries(cells).group_by("name").aggregate([([], "count_all")])
    names: list[str] = counts.sort_by([("count_all", "descending"), ("name", "ascending")])[
        "name"
    ].to_pylist()
    return names[:most]


def counts(cells: pd.Series, names: Sequence[str]) -> Floats:
    """A column for each name, with zero where a cell lacks it."""
    found = _located(cells, names)
    matrix = np.zeros((len(cells), len(names)), np.float32)
    matrix[found["row"], found["column"]] = found["value"].cast(pa.float32())
    return matrix


def texts(cells: pd.Series, names: Sequence[str]) -> pd.DataFrame:
    """A column for each name, with None where a cell lacks it."""
    found = _located(cells, names)
    matrix = np.full((len(cells), len(names)), None)
    matrix[found["row"], found["column"]] = found["value"]
    return pd.DataFrame(matrix, columns=names, index=cells.index)


def _located(cells: pd.Series, names: Sequence[str]) -> pa.Table:
    found = entries(cells)
    columns = pc.index_in(found["name"], pa.array(names, pa.string()))
    return found.append_column("column", columns).filter(columns.is_valid())
