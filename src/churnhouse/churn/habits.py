"""The period counts of leavers and of stayers, in groups from the least to the most active."""

import numpy as np
import pandas as pd
import pyarrow as pa

from churnhouse.churn.encoding import PERIODS
from churnhouse.churn.examples import Examples

GROUP_COUNT = 10

COLUMNS = pa.schema(
    {
        "has_churned": pa.bool_(),
        **dict.fromkeys(["activity_tenth", "period_number"], pa.int64()),
        **dict.fromkeys(["days_before", "mean_events", "active_share"], pa.float64()),
    }
)


def period_counts(examples: Examples, horizon_days: int) -> pd.DataFrame:
    """No rows without events."""
    counts, numbers = examples.inputs.periods[:, : len(PERIODS)], np.arange(len(PERIODS))
    tables = []
    for outcome in (False, True) if counts.any() else ():
        rows = np.flatnonzero(examples.has_churned == outcome)
        ordered = rows[(counts[rows] > 0).sum(axis=1).argsort(kind="stable")]
        for number, group in enumerate(np.array_split(ordered, min(GROUP_COUNT, len(rows)))):
            shares = examples.weights[group] / examples.weights[group].sum()
            means = {
                "mean_events": shares @ counts[group],
                "active_share": shares @ (counts[group] > 0),
            }
            tables.append(
                pd.DataFrame(means).assign(
                    has_churned=outcome,
                    activity_tenth=number + 1,
                    period_number=numbers,
                    days_before=2 * horizon_days * (len(PERIODS) - numbers) / len(PERIODS),
                )
            )
    return pd.concat(tables) if tables else pd.DataFrame(columns=COLUMNS.names)
