"""Figures for every candidate, from test rows that chose nothing."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit

from churnhouse.churn.blend import Blend, Opinions
from churnhouse.churn.champion import Panel, consult
from churnhouse.churn.encoding import Feature, Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.topics import topic_columns
from churnhouse.learning import metrics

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

    def metrics(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model_name": name}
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


def importance(
    panel: Panel, blends: dict[str, Blend], features: list[Feature], test: Examples
) -> pd.DataFrame:
    """How much AUC each model loses when a topic's values are shuffled among the test rows."""
    random = np.random.default_rng(0)
    # Each class keeps its own quota, so that rare churners are not thinned out.
    kept_share = MOST_IMPORTANCE_ROWS / 2 / np.bincount(test.has_churned)[test.has_churned * 1]
    is_kept = random.random(len(test)) < kept_share
    rows, weights = test.where(is_kept), (test.weights / kept_share.clip(max=1))[is_kept]
    donors = rows.inputs.values[random.choice(len(rows), len(rows), p=weights / weights.sum())]

    def areas(inputs: Inputs) -> dict[str, float]:
        opinions = consult(panel, inputs)
        return {
            name: metrics.auc(rows.has_churned, blend.log_odds(opinions), weights)
            for name, blend in blends.items()
        }

    whole = areas(rows.inputs)
    return pd.DataFrame(
        [
            (name, topic.kind, topic.name, whole[name] - area)
            for topic, columns in topic_columns(features, rows.inputs.values).items()
            for name, area in areas(rows.inputs.replacing(columns, donors)).items()
        ],
        columns=IMPORTANCE_COLUMNS.names,
    )
