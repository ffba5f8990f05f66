"""Tonight's settings and digests: the one row of `int_churn__situation`."""

import json
from dataclasses import dataclass, fields, replace
from typing import Self

import pandas as pd


@dataclass(frozen=True)
class Situation:
    as_of_date: pd.Timestamp
    horizon_days: int
    churn_definition: str = "inactivity"
    base_rate: float | None = None
    trusted_features: str = "[]"
    is_out_of_fold: bool = False
    is_demo: bool = False
    is_retraining_requested: bool = False
    is_tuning_requested: bool = False
    pinned_model_id: str = ""
    settings_digest: str = ""
    features_digest: str = ""
    snapshot_digest: str = ""
    text_encoder: str = ""
    text_digest: str | None = None
    """Changes with a snapshot's conversations. None when there are none to read tonight."""
    day_counts: str | None = None
    """The input's rows on each recent day, packed."""
    drifted_date: pd.Timestamp | None = None

    @classmethod
    def of(cls, table: pd.DataFrame) -> Self:
        row = table.iloc[0].dropna()
        return cls(**{each.name: row[each.name] for each in fields(cls) if each.name in row})

    def without_text(self) -> Self:
        return replace(self, text_digest=None)

    @property
    def is_dated(self) -> bool:
        return self.churn_definition != "labels"

    @property
    def trusted_names(self) -> list[str]:
        return list(json.loads(self.trusted_features))
