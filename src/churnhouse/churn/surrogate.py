"""Ranks the features other than text by how much trees that mimic the bi-modal network use them."""

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.metrics import r2_score

from churnhouse.churn.encoding import Feature
from churnhouse.churn.examples import Examples
from churnhouse.churn.panel import Panel
from churnhouse.churn.topics import topic_of
from churnhouse.learning import trees

MIMICKED = "bimodal_network"
MOST_ROWS = 10_000

COLUMNS = pa.schema(
    {
        **dict.fromkeys(["feature_kind", "feature_name"], pa.string()),
        "feature_rank": pa.int64(),
        **dict.fromkeys(["gain_share", "explained_share"], pa.float64()),
    }
)


def ranking(panel: Panel, features: list[Feature], examples: Examples) -> pd.DataFrame:
    rows = examples.thinned(MOST_ROWS)
    values, predictions = rows.inputs.summary, panel[MIMICKED].log_odds(rows.inputs)
    if not values.shape[1]:
        return pd.DataFrame(columns=COLUMNS.names)
    is_held_out = rows.customer_numbers % 5 == 0
    weights = rows.weights / rows.weights.mean()
    mimic = trees.grow(
        values[~is_held_out],
        predictions[~is_held_out],
        weights[~is_held_out],
        rounds=60,
        learning_rate=0.1,
        max_depth=3,
        min_child_weight=20,
    )
    gains = pd.DataFrame(
        [
            (*topic_of(features[int(column[1:])]), gain)
            for column, gain in mimic.get_score(importance_type="total_gain").items()
        ],
        columns=[*COLUMNS.names[:2], "gain"],
    )
    totals = gains.groupby(COLUMNS.names[:2], as_index=False).gain.sum()
    mimicked = mimic.inplace_predict(values[is_held_out])
    return totals.sort_values("gain", ascending=False, kind="stable").assign(
        feature_rank=np.arange(len(totals)) + 1,
        gain_share=lambda table: table.gain / table.gain.sum(),
        explained_share=r2_score(
            predictions[is_held_out], mimicked, sample_weight=weights[is_held_out]
        ),
    )
