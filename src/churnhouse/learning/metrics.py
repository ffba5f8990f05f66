"""How good probabilities are. Every figure takes weights, which undo the sampling."""

import numpy as np
import pandas as pd
from sklearn import metrics

from churnhouse.learning.arrays import Booleans, Floats

CONFUSION_CELLS = ("true_negatives", "false_positives", "false_negatives", "true_positives")
FIGURES = (
    *("base_rate", "auc", "gini", "average_precision", "log_loss", "brier_score"),
    *("calibration_error", "top_decile_lift", "threshold", "accuracy", "balanced_accuracy"),
    *("precision", "recall", "f1", *CONFUSION_CELLS),
)


def auc(outcomes: Booleans, scores: Floats, weights: Floats) -> float:
    return float(metrics.roc_auc_score(outcomes, scores, sample_weight=weights))


def log_losses(outcomes: Booleans, log_odds: Floats) -> Floats:
    losses: Floats = np.logaddexp(0, np.where(outcomes, -log_odds, log_odds))
    return losses


def deciles(outcomes: Booleans, probabilities: Floats, weights: Floats) -> pd.DataFrame:
    """Predicted beside observed rates in tenths of the rows, the riskiest first."""
    rows = pd.DataFrame(
        {"weight": weights, "predicted": probabilities * weights, "observed": outcomes * weights}
    )
    # Equal scores share their outcomes, so that the order of rows cannot flatter a model.
    running = rows.groupby(-probabilities).sum().cumsum()
    edges = np.linspace(0, running.weight.iloc[-1], 11)
    predicted, observed = (
        np.diff(np.interp(edges, np.r_[0, running.weight], np.r_[0, running[column]]))
        for column in ("predicted", "observed")
    )
    return pd.DataFrame(
        {
            "decile": range(1, 11),
            "predicted_rate": predicted / edges[1],
            "observed_rate": observed / edges[1],
            "lift": 10 * observed / observed.sum(),
            "cumulative_share": observed.cumsum() / observed.sum(),
        }
    )


def summarize(outcomes: Booleans, probabilities: Floats, weights: Floats) -> dict[str, float]:
    """Figures that need a yes or no take yes to mean more likely than the average row."""
    area = auc(outcomes, probabilities, weights)
    tenths = deciles(outcomes, probabilities, weights)
    threshold = np.average(probabilities, weights=weights)
    flagged = probabilities > threshold + 1e-9
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        outcomes, flagged, average="binary", sample_weight=weights, zero_division=0
    )
    confusion = metrics.confusion_matrix(outcomes, flagged, sample_weight=weights).ravel()
    return {
        "base_rate": np.average(outcomes, weights=weights),
        "auc": area,
        "gini": 2 * area - 1,
        "average_precision": metrics.average_precision_score(
            outcomes, probabilities, sample_weight=weights
        ),
        "log_loss": metrics.log_loss(outcomes, probabilities, sample_weight=weights),
        "brier_score": metrics.brier_score_loss(outcomes, probabilities, sample_weight=weights),
        "calibration_error": (tenths.predicted_rate - tenths.observed_rate).abs().mean(),
        "top_decile_lift": tenths.lift.iloc[0],
        "threshold": threshold,
        "accuracy": metrics.accuracy_score(outcomes, flagged, sample_weight=weights),
        "balanced_accuracy": metrics.balanced_accuracy_score(
            outcomes, flagged, sample_weight=weights
        ),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        **dict(zip(CONFUSION_CELLS, confusion, strict=True)),
    }
