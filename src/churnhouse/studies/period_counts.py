"""The experiment of Spanoudes and Nguyen (2017): learn from one split, and test on the next."""

import logging
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from churnhouse.churn.encoding import Encoder
from churnhouse.churn.examples import Examples
from churnhouse.churn.giveaways import refuse_giveaways
from churnhouse.churn.learners.forest import BalancedForest, grow_forest
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Floats
from churnhouse.situation import Situation
from churnhouse.studies import margins, tables
from churnhouse.studies.period_networks import DESIGNS, RELU, TANH, event_counts

FEWEST_OF_EACH_CLASS = 20

DESIGN_COLUMNS = {
    "horizon_days": pa.int64(),
    "model_name": pa.string(),
    "layer_count": pa.int64(),
    "learning_rate": pa.float64(),
}
RUN_COLUMNS = pa.schema(
    DESIGN_COLUMNS
    | {"test_date": pa.date32(), "is_chosen": pa.bool_()}
    | dict.fromkeys(["training_row_count", "test_row_count"], pa.int64())
    | dict.fromkeys(["validation_accuracy", "accuracy", "auc"], pa.float64())
)
SUMMARY_COLUMNS = pa.schema(
    DESIGN_COLUMNS
    | {"split_count": pa.int64()}
    | dict.fromkeys([*margins.columns("accuracy"), "auc"], pa.float64())
)
COLUMNS = tables.stacked_columns(RUN_COLUMNS, SUMMARY_COLUMNS)

logger = logging.getLogger(__name__)


def study(rows: pd.DataFrame, tonight: Situation) -> pd.DataFrame:
    runs = pd.concat([_runs(*pair, tonight) for pair in pairs(rows, tonight.horizon_days)])
    return tables.stacked("period-counts", tonight, runs=runs, summary=summarize(runs))


def pairs(rows: pd.DataFrame, split_days: int) -> list[tuple[pd.DataFrame, pd.DataFrame]]:
    """Each balanced set that is large enough, with the one a split later, if that is too."""
    sets = {}
    for (horizon, date), each in rows.groupby(["horizon_days", "as_of_date"]):
        if each.has_churned.sum() >= FEWEST_OF_EACH_CLASS:
            sets[horizon, date] = each.sort_values("customer_id")
        else:
            logger.info(f"{date:%Y-%m-%d} has too few of one class for a horizon of {horizon} days")
    found = [
        (earlier, sets[later])
        for (horizon, date), earlier in sets.items()
        if (later := (horizon, date + pd.Timedelta(days=split_days))) in sets
    ]
    if not found:
        raise ValueError(
            f"There is too little data for the period-count study. It needs {4 * split_days} days "
            f"of churn_events, and two dates {split_days} days apart, each with "
            f"{FEWEST_OF_EACH_CLASS} churners and as many stayers whose visits span {split_days} "
            "days. Load more history, or shorten the horizon."
        )
    return found


def _runs(earlier: pd.DataFrame, later: pd.DataFrame, tonight: Situation) -> pd.DataFrame:
    horizon, date = later.horizon_days.iloc[0], later.as_of_date.iloc[0]
    logger.info(f"testing on {date:%Y-%m-%d}, with a horizon of {horizon} days")
    encoder = Encoder.fit(_for_learners(earlier))
    training, judged = (Examples.encode(_for_learners(each), encoder) for each in (earlier, later))
    refuse_giveaways(encoder, judged, tonight.trusted_names, tonight.is_dated)
    is_test = later.is_in_test_half.to_numpy(bool)

    def figures(probabilities: Floats) -> dict[str, float]:
        is_right = (probabilities > 0.5) == judged.has_churned
        test = judged.where(is_test)
        return {
            "validation_accuracy": is_right[~is_test].mean(),
            "accuracy": is_right[is_test].mean(),
            "auc": metrics.auc(test.has_churned, probabilities[is_test], test.weights),
        }

    answers = [
        *_answers(training, judged.where(~is_test), judged),
        # Nothing is learned here: this is what the paper's choice of customers gives away.
        ({"model_name": "span_rule"}, 1 - later.is_kept_by_return.to_numpy(float)),
    ]
    runs = pd.DataFrame(design | figures(probabilities) for design, probabilities in answers)
    return runs.assign(
        is_chosen=runs.index.isin(runs.groupby("model_name").validation_accuracy.idxmax()),
        horizon_days=horizon,
        test_date=date,
        training_row_count=len(training),
        test_row_count=is_test.sum(),
    )


def _for_learners(rows: pd.DataFrame) -> pd.DataFrame:
    """The encoder would take the study's own columns for features."""
    known = rows.drop(columns=["horizon_days", "is_kept_by_return", "is_in_test_half"])
    return known.assign(sample_weight=1, is_in_balanced_set=True)


def _answers(
    training: Examples, validation: Examples, judged: Examples
) -> Iterator[tuple[dict[str, Any], Floats]]:
    for design in DESIGNS:
        yield asdict(design), design.fit(training, validation).probabilities(judged)
    for name, read in {
        BalancedForest.name: lambda inputs: inputs.summary,
        "period_forest": event_counts,
    }.items():
        forest = grow_forest(read(training.inputs), training)
        yield {"model_name": name}, np.asarray(forest.inplace_predict(read(judged.inputs)))


def summarize(runs: pd.DataFrame) -> pd.DataFrame:
    """Means over the splits. A network with no design is the one that each validation chose."""
    chosen = runs[runs.is_chosen].assign(layer_count=np.nan, learning_rate=np.nan)
    every = pd.concat([chosen, runs[runs.model_name.isin([RELU, TANH])]]).set_index(
        ["horizon_days", "test_date"]
    )
    reference = every[(every.model_name == RELU) & every.layer_count.isna()].accuracy
    return pd.DataFrame(
        dict(zip(DESIGN_COLUMNS, design, strict=True))
        | margins.compared("accuracy", each.accuracy, reference[each.index])
        | {"split_count": len(each), "auc": each.auc.mean()}
        for design, each in every.groupby(list(DESIGN_COLUMNS), dropna=False)
    )
