"""A logistic regression on words, word pairs and embeddings, from which boosted trees go on."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from xgboost import Booster

from churnhouse.churn.encoding import Inputs
from churnhouse.churn.examples import Examples
from churnhouse.churn.learner import Learner
from churnhouse.churn.learners.boosting import boost
from churnhouse.learning import calibration, trees
from churnhouse.learning.arrays import Floats, Positions

FOLD_COUNT = 5
MOST_ROWS = 15_000
EMBEDDING_WEIGHT = 0.5


@dataclass(frozen=True)
class WordBoosting(Learner):
    name = "word_boosting"
    reads_text = True
    coefficients: Floats
    """With the intercept last."""
    base: float
    booster: Booster

    @classmethod
    def fit(cls, examples: Examples, **settings: Any) -> Self:
        has_text = examples.inputs.text_places > 0
        writers = examples.where(has_text)
        # The trees must see scores as good as a new customer's, so each is from other customers.
        folds = np.unique(writers.customer_numbers, return_inverse=True)[1] % FOLD_COUNT
        fits = [_regress(writers.where(folds != fold)) for fold in range(FOLD_COUNT)]
        scores = np.choose(folds, [_scores(writers.inputs, each) for each in fits])
        weights = writers.learning_weights()
        [slope] = calibration.fit_slopes(
            scores[:, None], writers.has_churned, weights, np.zeros(1), prior_strength=1
        )
        intercept = calibration.fit_intercept(slope * scores, writers.has_churned, weights)

        base = float(logit(examples.rate))
        margins = np.full(len(examples), base)
        margins[has_text] = slope * scores + intercept
        coefficients = slope * np.mean(fits, axis=0)
        coefficients[-1] += intercept
        return cls(coefficients, base, boost(_values(examples.inputs, margins), examples, margins))

    def log_odds(self, inputs: Inputs) -> Floats:
        margins = np.where(inputs.text_places > 0, _scores(inputs, self.coefficients), self.base)
        return np.asarray(
            self.booster.inplace_predict(
                _values(inputs, margins), predict_type="margin", base_margin=margins
            )
        )

    def state(self) -> dict[str, Any]:
        grown = trees.dump(self.booster)
        return {"coefficients": self.coefficients, "base": self.base, "trees": grown}

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        return cls(state["coefficients"], state["base"], trees.load(state["trees"]))


def _regress(writers: Examples) -> Floats:
    assert writers.inputs.texts
    rows, texts = writers.thinned(MOST_ROWS), writers.inputs.texts
    places: Positions = rows.inputs.text_places
    matrix = sparse.hstack(
        [texts.terms[places], sparse.csr_matrix(EMBEDDING_WEIGHT * texts.embeddings[places])]
    )
    regression = LogisticRegression(C=10, solver="liblinear", random_state=0)
    regression.fit(matrix.tocsr(), rows.has_churned, rows.learning_weights())
    return np.r_[regression.coef_[0], regression.intercept_].astype(float)  # type: ignore[no-any-return]


def _scores(inputs: Inputs, coefficients: Floats) -> Floats:
    assert inputs.texts
    terms, embeddings = inputs.texts.terms, inputs.texts.embeddings
    of_terms, of_embeddings = np.split(coefficients[:-1], [terms.shape[1]])
    scores = terms @ of_terms + EMBEDDING_WEIGHT * (embeddings @ of_embeddings) + coefficients[-1]
    return np.asarray(scores[inputs.text_places])


def _values(inputs: Inputs, margins: Floats) -> Floats:
    return np.column_stack([inputs.summary_with_text, margins.round(6)])
