"""Figures for every candidate, from test rows that chose nothing."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit

from churnhouse.churn.blend import BLEND_WITHOUT_TEXT, Blend, Opinions
from churnhouse.churn.encoding import Feature, Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.panel import Panel, consult
from churnhouse.churn.topics import topic_columns
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Booleans
from churnhouse.learning.parallel import in_parallel

BASELINE = "recency_baseline"
LATER_DATES, HELD_OUT_CUSTOMERS = "later dates", "held-out customers"
MOST_IMPORTANCE_ROWS = 10_000

METRIC_COLUMNS = pa.schema(
    {
        "model_name": pa.string(),
        "is_champion": pa.bool_(),
        "champion_weight": pa.float64(),
        "evaluation": pa.string(),
        "first_test_date": pa.date32(),
        "last_test_date": pa.date32(),
        "row_count": pa.int64(),
        **dict.fromkeys(metrics.FIGURES, pa.float64()),
    }
)
LIFT_COLUMNS = pa.schema(
    {
        "model_name": pa.string(),
        "decile": pa.int64(),
        **dict.fromkeys(
            ["predicted_rate", "observed_rate", "lift", "cumulative_share"], pa.float64()
        ),
    }
)
IMPORTANCE_COLUMNS = pa.schema(
    {
        **dict.fromkeys(["model_name", "feature_kind", "feature_name"], pa.string()),
        "importance": pa.float64(),
    }
)


@dataclass(frozen=True)
class Evaluation:
    blends: dict[str, Blend]
    opinions: Opinions
    test: Examples

    def among(self, keep: Booleans) -> "Evaluation":
        opinions = {name: values[keep] for name, values in self.opinions.items()}
        return Evaluation(self.blends, opinions, self.test.where(keep))

    def metrics(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model_name": name, "row_count": len(self.test)}
            | metrics.summarize(
                self.test.has_churned, expit(blend.log_odds(self.opinions)), self.test.weights
            )
            for name, blend in self.blends.items()
        )

    def lift(self) -> pd.DataFrame:
        return pd.concat(
            metrics.deciles(
                self.test.has_churned, expit(blend.log_odds(self.opinions)), self.test.weights
            ).assign(model_name=name)
            for name, blend in self.blends.items()
        )


def figures(
    judged: Evaluation, winner: str, splits: dict[str, pd.DataFrame], horizon_days: int
) -> pd.DataFrame:
    """A row for each candidate and evaluation. The first evaluation is over all test rows."""
    dates, name = splits["test"].as_of_date, name_of(splits["train"], splits["test"])
    tables = [judged.metrics().assign(evaluation=name)]
    is_due = _is_due_to_renew(splits["test"], horizon_days)
    if len(np.unique(judged.test.has_churned[is_due])) == 2:
        tables.append(judged.among(is_due).metrics().assign(evaluation=f"{name}, due to renew"))

    table, slopes = pd.concat(tables, ignore_index=True), pd.Series(judged.blends[winner].slopes)
    return table.assign(
        is_champion=table.model_name == winner,
        champion_weight=table.model_name.map(slopes / slopes.sum()),
        first_test_date=dates.min(),
        last_test_date=dates.max(),
    )


def name_of(train: pd.DataFrame, test: pd.DataFrame) -> str:
    return LATER_DATES if test.as_of_date.min() > train.as_of_date.max() else HELD_OUT_CUSTOMERS


def without_text(table: pd.DataFrame) -> pd.DataFrame:
    """The figures, on a night when the blend without text stands in for the champion."""
    stands_in = table.model_name == BLEND_WITHOUT_TEXT
    return table.assign(is_champion=stands_in, champion_weight=None) if stands_in.any() else table


def _is_due_to_renew(rows: pd.DataFrame, horizon_days: int) -> Booleans:
    """On annual contracts, the calendar alone gives a high AUC. These rows are the real test."""
    if rows.days_until_renewal.notna().any():
        return np.asarray(rows.days_until_renewal < horizon_days)
    is_near_anniversary = rows.days_until_anniversary <= horizon_days
    return np.asarray(is_near_anniversary & (is_near_anniversary[rows.has_churned].mean() > 0.5))


def importance(
    panel: Panel, blends: dict[str, Blend], features: list[Feature], test: Examples
) -> pd.DataFrame:
    """How much AUC each model loses when a topic's values are shuffled among the test rows."""
    rows = test.thinned(MOST_IMPORTANCE_ROWS)
    chances = rows.weights / rows.weights.sum()
    donors = rows.inputs.values[np.random.default_rng(1).choice(len(rows), len(rows), p=chances)]

    def areas(inputs: Inputs) -> dict[str, float]:
        opinions = consult(panel, inputs)
        return {
            name: metrics.auc(rows.has_churned, blend.log_odds(opinions), rows.weights)
            for name, blend in blends.items()
        }

    whole, topics = areas(rows.inputs), topic_columns(features, rows.inputs.values)
    shuffled = in_parallel(lambda each: areas(rows.inputs.replacing(each, donors)), topics.values())
    return pd.DataFrame(
        [
            (name, topic.kind, topic.name, whole[name] - area)
            for topic, without in zip(topics, shuffled, strict=True)
            for name, area in without.items()
        ],
        columns=IMPORTANCE_COLUMNS.names,
    )
