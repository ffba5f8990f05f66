"""Scores customers, and finds each one's reasons by asking the champion again.

A reason's contribution is how far the probability falls when one topic of the customer's features
is swapped for a typical stayer's.
"""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit

from churnhouse.churn import sentences
from churnhouse.churn.champion import Champion
from churnhouse.churn.topics import topic_columns

MOST_REASONS = 3
# A reason must account for this share of the customer's risk.
LEAST_SHARE_OF_RISK = 0.03
NO_REASON = "No single factor stands out"
DECIMALS = 9

COLUMNS = pa.schema(
    {
        "customer_id": pa.string(),
        "churn_probability": pa.float64(),
        "reason_rank": pa.int64(),
        **dict.fromkeys(["feature_kind", "feature_name", "feature_value"], pa.string()),
        "contribution": pa.float64(),
        "sentence": pa.string(),
    }
)


def score(champion: Champion, rows: pd.DataFrame) -> pd.DataFrame:
    """A row for each customer and reason. Every customer has one of rank 1."""
    inputs, folds = champion.encoder.encode(rows), champion.folds(rows)
    columns = topic_columns(champion.encoder.features())
    probabilities = expit(champion.log_odds(inputs, folds))

    contributions = np.zeros((len(rows), len(champion.reason_topics)))
    for number, topic in enumerate(champion.reason_topics):
        swapped = inputs.replacing(columns[topic], champion.typical_stayer)
        contributions[:, number] = probabilities - expit(champion.log_odds(swapped, folds))
    contributions = contributions.round(DECIMALS)
    ranks = (-contributions).argsort(kind="stable").argsort() + 1
    is_reason = (ranks <= MOST_REASONS) & (
        contributions > LEAST_SHARE_OF_RISK * probabilities[:, None]
    )

    writer = sentences.Writer(champion, rows, inputs)
    has_none = np.flatnonzero(~is_reason.any(axis=1))
    reasons = [
        pd.DataFrame({"reason_rank": 1, "contribution": 0.0, "sentence": NO_REASON}, has_none)
    ]
    for number, topic in enumerate(champion.reason_topics):
        chosen = np.flatnonzero(is_reason[:, number])
        reasons.append(
            writer.describe(topic, chosen).assign(
                feature_kind=topic.kind,
                feature_name=topic.name,
                reason_rank=ranks[chosen, number],
                contribution=contributions[chosen, number],
            )
        )
    scores = pd.DataFrame(
        {"customer_id": rows.customer_id.array, "churn_probability": probabilities.round(DECIMALS)}
    )
    described = pd.concat([each for each in reasons if len(each)]).join(scores)
    return described.reindex(columns=COLUMNS.names)
