"""Finds a feature that predicts too well alone, which means that it was written after the fact."""

import numpy as np
from sklearn.metrics import average_precision_score
from sklearn.tree import DecisionTreeRegressor

from churnhouse.churn.encoding import USER_KINDS, Encoder, Feature
from churnhouse.churn.examples import Examples
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Floats

MOST_ROWS = 6000
CURES = {
    "attribute": "Leave it out with churn_columns: {customers: {its_name: null}}",
    "subscription": "Leave it out with churn_columns: {subscriptions: {plan: null}}",
    "custom": "Work it out only from rows before as_of_date",
}


def refuse_giveaways(
    encoder: Encoder, latest: Examples, trusted: list[str], is_dated: bool
) -> None:
    """The latest dates are the ones that a value written today says most about."""
    columns = encoder.columns()
    # SQL keeps the future out of our own features, unless a snapshot hides when churn happened.
    honest = [feature for feature in columns if is_dated and feature.kind not in USER_KINDS]
    suspects = [each for each in columns if each not in honest and each.name not in trusted]
    if not suspects:
        return
    rows = latest.thinned(MOST_ROWS)

    def area(guesses: Floats) -> float:
        return metrics.auc(rows.has_churned, guesses, rows.weights)

    guesses = {feature: _guess(rows, columns[feature]) for feature in suspects}
    found = {key: area(each) for key, each in guesses.items() if _is_uncanny(rows, each)}
    if found:
        # Where churn is that easy for an honest feature too, nothing was given away.
        least_error = min((1 - area(_guess(rows, columns[each])) for each in honest), default=1)
        faults = [_fault(key, auc) for key, auc in found.items() if 1 - auc < least_error / 2]
        if faults:
            raise ValueError("\n".join(faults))


def _guess(rows: Examples, columns: list[int]) -> Floats:
    """Each customer's churn, from a small tree that has seen only other customers."""
    values, guesses = rows.inputs.values[:, columns], np.zeros(len(rows))
    for is_held_out in (rows.customer_numbers % 2 == half for half in (0, 1)):
        tree = DecisionTreeRegressor(max_leaf_nodes=16, min_samples_leaf=3, random_state=0)
        tree.fit(values[~is_held_out], rows.has_churned[~is_held_out])
        guesses[is_held_out] = tree.predict(values[is_held_out])
    return guesses


def _is_uncanny(rows: Examples, guesses: Floats) -> bool:
    precision = average_precision_score(rows.has_churned, guesses, sample_weight=rows.weights)
    gain = (precision - rows.rate) / (1 - rows.rate)
    area = metrics.auc(rows.has_churned, guesses, rows.weights)
    return bool(gain >= 0.8 or (gain >= 0.6 and area >= 0.95))


def _fault(feature: Feature, auc: float) -> str:
    cure = CURES.get(feature.kind, "End the other inputs before the first customer left")
    return (
        f"The feature {feature.name!r} gives the label away: alone, it has AUC {auc:.3f}. {cure}. "
        "If it truly is known in advance, name it in churn_trusted_features."
    )
