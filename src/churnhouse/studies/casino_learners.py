"""The thesis's four learners by 10-fold cross-validation, and our own forest beside them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, confusion_matrix, precision_recall_fscore_support
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

from churnhouse.churn.examples import Examples
from churnhouse.churn.learners.boosting import Boosting, boost
from churnhouse.churn.learners.forest import grow_forest
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Booleans, Floats, Positions
from churnhouse.learning.parallel import in_parallel
from churnhouse.studies import folds, margins

Learn = Callable[[Examples, Examples], Floats]
"""From training and test rows to the test rows' probabilities."""

MEANS = [
    *("gini", "average_precision", "log_loss", "brier_score"),
    *("calibration_error", "top_decile_lift"),
]
COLUMNS = pa.schema(
    {"model_name": pa.string()}
    | dict.fromkeys(["row_count", "customer_count", *metrics.CONFUSION_CELLS], pa.int64())
    | dict.fromkeys([*margins.columns("auc"), *margins.columns("accuracy")], pa.float64())
    | dict.fromkeys(["base_rate", "precision", "recall", "f1", *MEANS], pa.float64())
)


def as_equals(examples: Examples) -> Examples:
    """Our learners weigh a customer's rows as one, and the thesis's others count each of them."""
    return replace(examples, customer_numbers=np.arange(len(examples)))


def boosted(training: Examples, test: Examples, **settings: Any) -> Floats:
    booster = boost(training.inputs.summary, as_equals(training), **settings)
    return np.asarray(booster.inplace_predict(test.inputs.summary))


def _pruned_forest(training: Examples, test: Examples) -> Floats:
    forest = grow_forest(training.inputs.summary, as_equals(training))
    return np.asarray(forest.inplace_predict(test.inputs.summary).clip(0, 1))


def _at_defaults(kind: Any, training: Examples, test: Examples) -> Floats:
    # AdaBoost takes no missing values.
    learner = make_pipeline(SimpleImputer(strategy="constant", fill_value=-1), kind(random_state=0))
    learner.fit(training.inputs.summary, training.has_churned)
    return np.asarray(learner.predict_proba(test.inputs.summary)[:, 1])


LEARNERS: dict[str, Learn] = {
    Boosting.name: boosted,
    "random_forest": partial(_at_defaults, RandomForestClassifier),
    "adaboost": partial(_at_defaults, AdaBoostClassifier),
    "decision_tree": partial(_at_defaults, DecisionTreeClassifier),
    "pruned_forest": _pruned_forest,
}


def cross_validate(examples: Examples) -> pd.DataFrame:
    dealt = folds.deal(examples)
    answers = {name: out_of_fold(learn, examples, dealt) for name, learn in LEARNERS.items()}
    figures = {name: by_fold(examples, each, dealt) for name, each in answers.items()}
    return pd.DataFrame(
        {"model_name": name}
        | gains(figures[name], figures[Boosting.name])
        | figures[name][MEANS].mean().to_dict()
        | _confusion(examples, answers[name])
        for name in LEARNERS
    ).assign(
        row_count=len(examples),
        customer_count=len(np.unique(examples.customer_numbers)),
        base_rate=examples.rate,
    )


def out_of_fold(learn: Learn, examples: Examples, dealt: Positions) -> Floats:
    def predict(is_test: Booleans) -> Floats:
        return learn(examples.where(~is_test), examples.where(is_test))

    tests, probabilities = [dealt == fold for fold in np.unique(dealt)], np.zeros(len(examples))
    for is_test, answer in zip(tests, in_parallel(predict, tests), strict=True):
        probabilities[is_test] = answer
    return probabilities


def by_fold(examples: Examples, probabilities: Floats, dealt: Positions) -> pd.DataFrame:
    """The thesis flags a customer above a half, where the nightly figures do above the mean."""
    outcomes = examples.has_churned
    return pd.DataFrame(
        metrics.summarize(outcomes[fold], probabilities[fold], examples.weights[fold])
        | {"accuracy": accuracy_score(outcomes[fold], probabilities[fold] > 0.5)}
        for fold in (dealt == number for number in np.unique(dealt))
    )[["auc", "accuracy", *MEANS]]


def gains(figures: pd.DataFrame, reference: pd.DataFrame) -> dict[str, float]:
    areas = margins.compared("auc", figures.auc, reference.auc)
    return areas | margins.compared("accuracy", figures.accuracy, reference.accuracy)


def _confusion(examples: Examples, probabilities: Floats) -> dict[str, float]:
    outcomes, flagged = examples.has_churned, probabilities > 0.5
    precision, recall, f1, _ = precision_recall_fscore_support(
        outcomes, flagged, average="binary", zero_division=np.nan
    )
    cells = zip(metrics.CONFUSION_CELLS, confusion_matrix(outcomes, flagged).ravel(), strict=True)
    return {"precision": precision, "recall": recall, "f1": f1, **dict(cells)}
