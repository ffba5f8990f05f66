"""Brings skewed counts and amounts, with gaps, to the scale that linear layers learn well on."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from churnhouse.learning.arrays import Floats, Positions

# An outlier, or a value far beyond those seen in training, must not decide a score alone.
MOST_DEVIATIONS = 5


@dataclass(frozen=True)
class Scaler:
    means: Floats
    deviations: Floats
    gappy_columns: Positions

    @classmethod
    def fit(cls, values: Floats) -> Self:
        logs = np.ma.masked_invalid(signed_log(values))
        deviations = logs.std(axis=0).filled(0).astype(np.float32)
        return cls(
            logs.mean(axis=0).filled(0).astype(np.float32),
            np.where(deviations > 1e-6, deviations, np.float32(np.inf)),
            np.flatnonzero(np.isnan(values).any(axis=0)),
        )

    @property
    def width(self) -> int:
        return len(self.means) + len(self.gappy_columns)

    def scale(self, values: Floats) -> Floats:
        """Standard scores of the logarithms, then a flag for each column that can be missing."""
        scores = ((signed_log(values) - self.means) / self.deviations).clip(
            -MOST_DEVIATIONS, MOST_DEVIATIONS
        )
        is_missing = np.isnan(values)
        scores[is_missing] = 0
        return np.hstack([scores, is_missing[:, self.gappy_columns]], dtype=np.float32)


def signed_log(values: Floats) -> Floats:
    logs: Floats = np.copysign(np.log1p(np.abs(values)), values)
    return logs
