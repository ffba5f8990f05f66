"""For each past month, trains as a build on its first day would have, and scores that day."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit

from churnhouse.churn import blend, training
from churnhouse.churn.evaluation import BASELINE
from churnhouse.churn.panel import consult
from churnhouse.churn.trial import Trial, recency
from churnhouse.learning import metrics
from churnhouse.learning.arrays import Booleans, Floats
from churnhouse.situation import Situation

CHAMPION = "champion"
FEWEST_OUTCOMES = 5
RESAMPLE_COUNT = 200
BOUNDED = ["auc", "top_tenth_churner_share", "top_tenth_revenue_share"]

COLUMNS = pa.schema(
    {
        "as_of_date": pa.date32(),
        "model_name": pa.string(),
        "is_chosen": pa.bool_(),
        **dict.fromkeys(["customer_count", "churner_count", "top_tenth_churners"], pa.int64()),
        **dict.fromkeys(
            [
                *("churn_rate", "predicted_rate", "log_loss", "calibration_error"),
                *("top_tenth_revenue", "auc_gain", "auc_gain_low", "auc_gain_high"),
                *(f"{name}{end}" for name in BOUNDED for end in ("", "_low", "_high")),
            ],
            pa.float64(),
        ),
    }
)

logger = logging.getLogger(__name__)


def backtest(
    rows: pd.DataFrame,
    date_splits: pd.DataFrame,
    customer_splits: pd.DataFrame,
    revenues: pd.DataFrame,
    tonight: Situation,
) -> pd.DataFrame:
    rows = rows.sort_values(["as_of_date", "customer_id"], ignore_index=True)
    tables = []
    for cutoff, dates in date_splits.groupby("cutoff_date"):
        known = _known(rows, dates, customer_splits[customer_splits.cutoff_date == cutoff])
        tested = rows[rows.as_of_date == cutoff]
        parts = [known[known.split_name == name] for name in ("train", "validation", "test")]
        if not all(map(_has_both_outcomes, [tested, *parts])):
            logger.info(f"backtest: {cutoff:%Y-%m} has too few churners or stayers")
            continue
        logger.info(f"backtest: training as of {cutoff:%Y-%m-%d}")
        winner, scores = _scores(known, tested, replace(tonight, as_of_date=cutoff))
        revenue = tested.merge(revenues, "left", ["customer_id", "as_of_date"]).monthly_revenue
        table = judge(
            scores,
            tested.has_churned.to_numpy(bool),
            tested.sample_weight.to_numpy(float),
            revenue.astype(float).fillna(0).clip(lower=0).to_numpy(),
        )
        tables.append(table.assign(as_of_date=cutoff, is_chosen=table.model_name == winner))
    if not tables:
        raise ValueError(
            "There is no month to backtest. On its first day some outcomes must have been known, "
            f"and its own must be known by now, with {FEWEST_OUTCOMES} churners and as many "
            "stayers. That takes about three horizons and a month. Load more history."
        )
    return pd.concat(tables)


def judge(
    scores: dict[str, Floats], outcomes: Booleans, weights: Floats, revenues: Floats
) -> pd.DataFrame:
    """A row for each model. The 95% intervals come from reweighting the customers at random."""
    draws = np.random.default_rng(0).exponential(size=(RESAMPLE_COUNT, len(weights)))
    worlds = weights * np.vstack([np.ones(len(weights)), draws])
    churner_count = float(weights @ outcomes)
    baseline = _ranking_figures(scores[BASELINE], outcomes, worlds, revenues)

    def row(probabilities: Floats) -> dict[str, float]:
        varying = _ranking_figures(probabilities, outcomes, worlds, revenues)
        varying["auc_gain"] = varying.auc - baseline.auc
        own, spread = varying.iloc[0], varying[1:].quantile([0.025, 0.975])
        summary = metrics.summarize(outcomes, probabilities, weights)
        return {
            **own,
            **spread.iloc[0].add_suffix("_low"),
            **spread.iloc[1].add_suffix("_high"),
            "customer_count": round(weights.sum()),
            "churner_count": round(churner_count),
            "churn_rate": summary["base_rate"],
            "predicted_rate": float(np.average(probabilities, weights=weights)),
            "log_loss": summary["log_loss"],
            "calibration_error": summary["calibration_error"],
            "top_tenth_churners": round(own.top_tenth_churner_share * churner_count),
            "top_tenth_revenue": own.top_tenth_revenue_share * (weights @ (outcomes * revenues)),
        }

    return pd.DataFrame({"model_name": name} | row(each) for name, each in scores.items())


def _known(rows: pd.DataFrame, dates: pd.DataFrame, customers: pd.DataFrame) -> pd.DataFrame:
    known = rows[rows.as_of_date.isin(dates.as_of_date)].reset_index(drop=True)
    splits, key = (customers, "customer_id") if len(customers) else (dates, "as_of_date")
    return known.assign(split_name=known[key].map(splits.set_index(key).split_name))


def _has_both_outcomes(rows: pd.DataFrame) -> bool:
    counts = rows.groupby("has_churned").customer_id.nunique()
    return bool((counts >= FEWEST_OUTCOMES).sum() == 2)


def _scores(
    known: pd.DataFrame, tested: pd.DataFrame, then: Situation
) -> tuple[str, dict[str, Floats]]:
    encoder, everything, _ = training.prepare(known, then)
    trial = Trial.hold(known, encoder, everything, None if then.is_tuning_requested else {})
    [panel], blends = training.refit(trial, set(trial.blends), known, everything, then)
    blends[CHAMPION] = blends[trial.winner]
    blends[BASELINE] = blend.calibrate(BASELINE, recency(known), everything)
    opinions = {**consult(panel, encoder.encode(tested)), **recency(tested)}
    return trial.winner, {name: expit(blends[name].log_odds(opinions)) for name in sorted(blends)}


def _ranking_figures(
    probabilities: Floats, outcomes: Booleans, worlds: Floats, revenues: Floats
) -> pd.DataFrame:
    """A row for each set of weights. Equal scores share their outcomes."""
    levels = np.unique(-probabilities, return_inverse=True)[1]

    def figures(weights: Floats) -> list[float]:
        everyone, churners, lost = (
            np.r_[0, np.bincount(levels, weights * each).cumsum()]
            for each in (1, outcomes, outcomes * revenues)
        )
        stayers = everyone - churners
        shares = [
            np.interp(everyone[-1] / 10, everyone, each) / each[-1] if each[-1] else np.nan
            for each in (churners, lost)
        ]
        return [np.trapezoid(churners / churners[-1], stayers / stayers[-1]), *shares]

    return pd.DataFrame(map(figures, worlds), columns=BOUNDED)
