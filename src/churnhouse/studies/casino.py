"""The experiment of Angelovska's thesis on casino churn, on the nightly features and labels."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from churnhouse.churn.encoding import Encoder
from churnhouse.churn.examples import Examples
from churnhouse.churn.giveaways import refuse_giveaways
from churnhouse.learning.arrays import Booleans, Positions
from churnhouse.situation import Situation
from churnhouse.studies import casino_learners, casino_search, casino_trees, folds, tables

# About as many as a forest of fully grown trees can learn ten times in a minute.
MOST_ROWS = 10_000
# Then each tenth of the customers whom the search holds out has both outcomes.
FEWEST_OF_EACH_CLASS = 30
SEARCHED_FOLDS = 6

COLUMNS = tables.stacked_columns(
    casino_learners.COLUMNS,
    casino_search.COLUMNS,
    casino_trees.CURVE_COLUMNS,
    casino_trees.IMPORTANCE_COLUMNS,
)

logger = logging.getLogger(__name__)


def study(rows: pd.DataFrame, tonight: Situation) -> pd.DataFrame:
    rows = rows.sort_values(["as_of_date", "customer_id"], ignore_index=True)
    _refuse_too_few(rows.customer_id, rows.has_churned)
    encoder = Encoder.fit(rows)
    everything = Examples.encode(rows, encoder)
    examples = unweighted(everything.at_rate(tonight.base_rate or everything.rate))
    _refuse_too_few(examples.customer_numbers, examples.has_churned)
    refuse_giveaways(encoder, examples, tonight.trusted_names, tonight.is_dated)

    logger.info(f"cross-validating on {len(examples):,} rows")
    metrics = casino_learners.cross_validate(examples)

    logger.info("searching for XGBoost's settings")
    is_searched = folds.deal(examples) < SEARCHED_FOLDS
    searched, held_out = examples.where(is_searched), examples.where(~is_searched)
    best, search = casino_search.search(searched, held_out)
    return tables.stacked(
        "casino",
        tonight,
        metrics=metrics,
        search=search,
        curves=casino_trees.curves(searched, held_out, best),
        importance=casino_trees.importance(examples, encoder, best),
    )


def unweighted(examples: Examples) -> Examples:
    """A sample at the true churn rate, in which all dates count alike.

    Weights would not undo the sampling for a fully grown tree, whose leaves hold one class each.
    """
    unit = max(examples.weights.max(), examples.weights.sum() / MOST_ROWS)
    drawn = examples.where(np.random.default_rng(0).random(len(examples)) < examples.weights / unit)
    return replace(drawn, weights=np.ones(len(drawn)), age_days=np.zeros(len(drawn)))


def _refuse_too_few(customers: Positions, has_churned: Booleans) -> None:
    churners, stayers = (len(set(customers[has_churned == each])) for each in (True, False))
    if min(churners, stayers) < FEWEST_OF_EACH_CLASS:
        raise ValueError(
            f"There is too little data for the casino study: in its sample, {churners} customers "
            f"churned and {stayers} stayed. Its folds need {FEWEST_OF_EACH_CLASS} of each. "
            "Load more history, or raise a low churn_training_rows."
        )
