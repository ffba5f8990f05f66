"""A look inside XGBoost: what each further tree adds, and which features the trees use."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import logit

from churnhouse.churn.encoding import Encoder
from churnhouse.churn.examples import Examples
from churnhouse.churn.learners.boosting import boost
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Floats
from churnhouse.studies.casino_learners import as_equals

# As in the thesis.
MOST_TREES, LEARNING_RATE = 1000, 0.02
TREES_PER_POINT = 25
MEASURES, TOTALS = ("weight", "cover", "gain"), ("weight", "total_cover", "total_gain")

CURVE_COLUMNS = pa.schema(
    {"tree_count": pa.int64(), "split_name": pa.string()}
    | dict.fromkeys(["auc", "error_rate", "log_loss"], pa.float64())
)
IMPORTANCE_COLUMNS = pa.schema(
    dict.fromkeys(["feature_kind", "feature_name"], pa.string())
    | dict.fromkeys(MEASURES, pa.float64())
    | {f"{measure}_rank": pa.int64() for measure in MEASURES}
)


def curves(training: Examples, held_out: Examples, settings: dict[str, Any]) -> pd.DataFrame:
    splits = {"train": training, "test": held_out}
    return pd.DataFrame(
        {
            "tree_count": tree_count,
            "split_name": name,
            "auc": metrics.auc(rows.has_churned, log_odds[name], rows.weights),
            "error_rate": np.mean((log_odds[name] > 0) != rows.has_churned),
            "log_loss": metrics.log_losses(rows.has_churned, log_odds[name]).mean(),
        }
        for tree_count, log_odds in _stages(splits, settings | {"learning_rate": LEARNING_RATE})
        for name, rows in splits.items()
    )


def _stages(
    splits: dict[str, Examples], settings: dict[str, Any]
) -> Iterator[tuple[int, dict[str, Floats]]]:
    """The nightly booster has fewer trees, so each goes on from where the last one stopped."""
    training, tree_count = as_equals(splits["train"]), 0
    log_odds = {name: np.full(len(rows), logit(training.rate)) for name, rows in splits.items()}
    while tree_count < MOST_TREES:
        booster = boost(
            training.inputs.summary, training, log_odds["train"], **settings, seed=tree_count
        )
        for first in range(0, booster.num_boosted_rounds(), TREES_PER_POINT):
            trees = booster[first : min(first + TREES_PER_POINT, booster.num_boosted_rounds())]
            log_odds = {
                name: trees.inplace_predict(
                    rows.inputs.summary, predict_type="margin", base_margin=log_odds[name]
                )
                for name, rows in splits.items()
            }
            tree_count += trees.num_boosted_rounds()
            yield tree_count, log_odds


def importance(examples: Examples, encoder: Encoder, settings: dict[str, Any]) -> pd.DataFrame:
    """An attribute has a column for each category, and their splits are pooled."""
    booster = boost(examples.inputs.summary, as_equals(examples), **settings)
    features = pd.DataFrame(encoder.features(), columns=["feature_kind", "feature_name"])
    totals = pd.DataFrame(
        {kind: booster.get_score(importance_type=kind) for kind in TOTALS}, dtype=float
    ).rename(index=lambda column: int(column.removeprefix("f")))
    pooled = features.join(totals, how="inner").groupby(list(features)).sum()
    table = pooled.assign(
        cover=pooled.total_cover / pooled.weight, gain=pooled.total_gain / pooled.weight
    )[list(MEASURES)]
    return table.join(table.rank(ascending=False, method="min").add_suffix("_rank")).reset_index()
