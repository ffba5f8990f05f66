"""Next month's revenue and segment shares, and how last month's forecast turned out.

Both come from the sums alone, since a linear forecast's squared error is a sum of products.
"""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from churnhouse.drivers.facts import Fact
from churnhouse.drivers.measures import Measures
from churnhouse.drivers.statistics import NOWHERE, Sums, regress, squared_error
from churnhouse.learning.arrays import Floats

# The id under which all segments are taken together.
ALL = 0
# As much ridge as this many records with no signal would bring.
RIDGE_RECORDS = 2

Weights = Mapping[int, Floats]
"""For the customers in a segment this month, the weights that give next month's revenue."""


def fit(sums: Floats, predictors: list[int], measures: Measures) -> Floats:
    return regress(sums, measures.revenue, predictors, RIDGE_RECORDS / sums[0, 0])


def no_change(measures: Measures) -> Floats:
    return np.asarray(np.eye(measures.variable_count)[measures.revenue_before])


def forecasts(
    members: Mapping[int, Floats], weights: Weights, moves: pd.DataFrame, measures: Measures
) -> Iterator[Fact]:
    """`members` has each segment's sums this month, and `moves` the counts from row to column."""
    counts = pd.Series({segment: sums[0, 0] for segment, sums in members.items()})
    # Customers of a segment that nobody has been seen to leave are expected to stay in it.
    chances = moves.reindex(index=counts.index, columns=counts.index).fillna(0)
    chances += 1e-9 * np.eye(len(counts))
    shares = (counts / counts.sum()) @ chances.div(chances.sum(axis=1), axis=0)
    totals = pd.Series(
        {
            segment: weights.get(segment, weights[ALL])[[0, *measures.before]]
            @ sums[0, [0, *measures.now]]
            for segment, sums in members.items()
        }
    )
    for each in (counts, totals, shares):
        each[ALL] = each.sum()
    for segment, count in counts.items():
        yield (
            "forecast",
            {
                "segment_id": segment,
                "customer_count": int(count),
                "forecast_revenue": totals[segment] / count,
                "forecast_share": shares[segment],
            },
        )


def backtests(
    sums: Sums, month: pd.Timestamp, latest: Weights, frozen: Weights, measures: Measures
) -> Iterator[Fact]:
    """Over the customers who are in both months, by the segment that they were in."""
    origins = sorted({cell.origin for cell in sums.cells if cell.month == month} - {NOWHERE})
    models = {"rmse": latest, "frozen_rmse": frozen, "last_month_rmse": {ALL: no_change(measures)}}
    rows = {}
    for origin in origins:
        own, arrived = sums.total([month], origins=[origin]), sums.total([month], origins, [origin])
        rows[origin] = {
            "count": own[0, 0],
            "arrived": arrived[0, 0],
            "revenue": own[0, measures.revenue],
        } | {
            name: squared_error(own, measures.revenue, weights.get(origin, weights[ALL]))
            for name, weights in models.items()
        }
    if not rows:
        return
    table = pd.DataFrame.from_dict(rows, "index")
    table.loc[ALL] = table.sum()
    table.loc[ALL, "arrived"] = table["count"][ALL]
    for segment, row in table.iterrows():
        errors = np.sqrt(row[list(models)] / row["count"])
        actual = {
            "actual_revenue": row.revenue / row["count"],
            "actual_share": row.arrived / table["count"][ALL],
        }
        yield "backtest", {"segment_id": segment, **actual, **errors}
