"""Groups of features that say one thing about a customer.

Features of a topic stand in for each other, so removing one alone changes little. Reasons and
importance therefore take a topic away whole.
"""

from collections import defaultdict

import numpy as np
from scipy.stats import rankdata

from churnhouse.churn.encoding import TEXT_WIDTH, Feature
from churnhouse.churn.examples import Examples
from churnhouse.learning.arrays import Floats

BUILT_IN_PREFIXES = {
    "recency": ("days_since_last_visit", "days_since_visit", "silence_", "visits_fading_fast"),
    "trend": ("visit_trend", "visits_horizon_before"),
    "frequency": ("visits_", "events_", "sessions_", "named_events_"),
    "regularity": ("usual_gap", "last_gap", "longest_gap", "long_gap", "gap_", "active_"),
    "tenure": ("tenure_",),
    "money": ("spend_", "days_since_last_payment"),
    "refunds": ("refunds_",),
    "price": ("monthly_amount",),
    "subscription_age": ("subscribed_",),
    "lapses": ("lapse_count",),
    "renewal": ("days_until_", "period_"),
}


def topic_of(feature: Feature) -> Feature:
    match feature.kind:
        case "periods":
            return Feature("built_in", "frequency")
        case "recent_events" | "event_share":
            return Feature("event", feature.name)
        case "built_in":
            topics = (t for t, start in BUILT_IN_PREFIXES.items() if feature.name.startswith(start))
            return Feature("built_in", next(topics, feature.name))
    return feature


def topic_columns(
    features: list[Feature], values: Floats | None = None
) -> dict[Feature, list[int]]:
    """The columns of each topic, leaving out topics that never vary in `values`."""
    columns = defaultdict(list)
    for position, feature in enumerate(features):
        columns[topic_of(feature)].append(position)
    if values is None:
        return columns
    comparable = np.nan_to_num(values, nan=-np.inf)
    varies = (comparable != comparable[0]).any(axis=0)
    return {topic: positions for topic, positions in columns.items() if varies[positions].any()}


def typical_stayer(features: list[Feature], examples: Examples) -> Floats:
    """For each topic, the values of the real stayer who is most ordinary in it.

    A median of each column could describe nobody, such as ten visits and no period with one.
    """
    stayers = examples.where(~examples.has_churned).inputs
    ranks = rankdata(np.nan_to_num(stayers.summary, nan=-np.inf), axis=0)
    oddness = np.zeros_like(stayers.values)
    oddness[:, : ranks.shape[1]] = np.abs(ranks - np.median(ranks, axis=0))
    typical: Floats = stayers.values[0].copy()
    for columns in topic_columns(features).values():
        typical[columns] = stayers.values[oddness[:, columns].sum(axis=1).argmin(), columns]
    # No one text is typical, so a customer's is compared with having written nothing.
    typical[-TEXT_WIDTH:] = 0, np.nan, 0
    return typical
