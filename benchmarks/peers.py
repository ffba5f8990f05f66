"""What a team would write instead: features in pandas, and XGBoost or AutoGluon on top."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from autogluon.tabular import TabularPredictor
from xgboost import XGBClassifier

TRAINING_MONTHS = 12


def xgboost(rows: pd.DataFrame, churned: pd.Series, tonight: pd.DataFrame) -> pd.Series:
    """With the settings that Angelovska's thesis on casino churn found best."""
    numbers = pd.get_dummies(pd.concat([rows, tonight])).to_numpy(float)
    model = XGBClassifier(
        n_estimators=500,
        learning_rate=0.02,
        max_depth=5,
        gamma=1.5,
        subsample=0.5,
        colsample_bytree=0.8,
    ).fit(numbers[: len(rows)], churned)
    return pd.Series(model.predict_proba(numbers[len(rows) :])[:, 1], tonight.index)


def autogluon(rows: pd.DataFrame, churned: pd.Series, tonight: pd.DataFrame) -> pd.Series:
    with TemporaryDirectory() as folder:
        predictor = TabularPredictor("churned", eval_metric="log_loss", path=folder, verbosity=0)
        table = rows.reset_index(drop=True).assign(churned=churned.to_numpy(int))
        predictor.fit(table, presets="medium_quality", time_limit=120)
        return predictor.predict_proba(tonight)[1]


PEERS = {"xgboost": xgboost, "autogluon": autogluon}


def tables_from_log(
    path: Path, as_of_date: pd.Timestamp, days: int
) -> tuple[pd.DataFrame, pd.Series, pd.DataFrame]:
    """Features and labels on a date in each of the last twelve months, and tonight's features."""
    events = pd.read_parquet(path)
    events["day"] = (events.event_at - as_of_date).dt.days
    events["event_name"] = events.event_name.astype("category")
    visits = events[~(events.amount < 0)].drop_duplicates(["customer_id", "day"])
    visits = visits.sort_values("day")[["customer_id", "day"]]

    def seen(start: int) -> pd.Series:
        return visits.customer_id[visits.day.between(start, start + days, "left")]

    def features(day: int) -> pd.DataFrame:
        active = seen(day - days).unique()
        return _summary(
            *(each[(each.day < day) & each.customer_id.isin(active)] for each in (events, visits)),
            day,
        )

    past_days = [-days - 30 * month for month in range(TRAINING_MONTHS)]
    past = {day: features(day) for day in past_days if day > events.day.min() + 30}
    churned = [pd.Series(~rows.index.isin(seen(day))) for day, rows in past.items()]
    return pd.concat(past.values()), pd.concat(churned), features(0)


def _summary(events: pd.DataFrame, visits: pd.DataFrame, day: int) -> pd.DataFrame:
    gaps = visits.assign(gap=visits.groupby("customer_id").day.diff()).groupby("customer_id")
    blocks = [
        day - gaps.day.agg(recency="max", tenure="min"),
        gaps.gap.agg(["size", "mean", "max", "std"]),
        events.groupby("customer_id").amount.sum(),
        events.groupby(["customer_id", "event_name"], observed=False).size().unstack(),
    ]
    for window in [7, 30, 90, 180, 365]:
        spend = events[events.day >= day - window].groupby("customer_id").amount
        visit_counts = visits.customer_id[visits.day >= day - window].value_counts()
        blocks += [spend.agg(["size", "sum"]), visit_counts]
    return pd.concat(blocks, axis=1, ignore_index=True).fillna(0).add_prefix("feature_")
