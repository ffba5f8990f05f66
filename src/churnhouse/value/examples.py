"""Past rows with what became of them, month by month."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
import pandas as pd

from churnhouse.learning import packed
from churnhouse.learning.arrays import Booleans, Floats, Positions
from churnhouse.value.encoding import Encoder, Inputs

MOST_MONTHS = 24
# The codes of `packed_state`.
UNKNOWN, GONE, LEAVING, ALIVE = range(4)
HALF_LIFE_DAYS = 180


@dataclass(frozen=True)
class Examples:
    inputs: Inputs
    row_numbers: Positions
    customer_numbers: Positions
    start_days: Positions
    """Days are counted to the last date whose outcome is known, so these are negative."""
    end_days: Positions
    states: Positions
    revenue: Floats
    offers: Floats
    answers: Floats
    """1 for an offer accepted, 0 for one refused, and NaN where none was made."""
    answer_days: Floats
    """Days until the offer was answered or lapsed."""
    visit_days: Floats
    """Days to the next visit. Infinite if there has been none."""
    watched_days: Positions

    @classmethod
    def encode(
        cls, rows: pd.DataFrame, catalogue: pd.DataFrame, encoder: Encoder, known_date: pd.Timestamp
    ) -> Self:
        states, revenue = targets(rows)
        ends = [rows.as_of_date + pd.DateOffset(months=each + 1) for each in range(states.shape[1])]
        start_days = (rows.as_of_date - known_date).dt.days.to_numpy()
        return cls(
            encoder.encode(rows),
            np.arange(len(rows)),
            pd.factorize(rows.customer_id)[0],
            start_days,
            np.column_stack([(end - known_date).dt.days for end in ends]),
            states,
            revenue / encoder.unit,
            encoder.encode_offers(rows[["offer_id"]].merge(catalogue, "left")),
            rows.is_accepted.astype(float).to_numpy(),
            rows.days_to_answer.astype(float).to_numpy(),
            rows.days_to_next_visit.astype(float).fillna(np.inf).to_numpy(),
            -start_days,
        )

    def __len__(self) -> int:
        return len(self.states)

    @property
    def is_known(self) -> Booleans:
        return np.asarray(self.states != UNKNOWN)

    @property
    def is_offered(self) -> Booleans:
        return ~np.isnan(self.answers)

    @property
    def weights(self) -> Floats:
        """For each month. Habits change, so recent ones count more."""
        ages = self.end_days[self.is_known].max() - self.end_days
        return np.where(self.is_known, 0.5 ** (ages / HALF_LIFE_DAYS), 0)

    def where(self, keep: Booleans) -> "Examples":
        arrays = [getattr(self, each.name)[keep] for each in fields(self)[1:]]
        return Examples(self.inputs.where(keep), *arrays)

    def unoffered(self) -> "Examples":
        return self.where(~self.is_offered)

    def as_known_on(self, day: int) -> "Examples":
        """With all that happened from that day on masked, and without offers still open then."""
        masked = replace(
            self,
            states=np.where(self.end_days <= day, self.states, UNKNOWN),
            watched_days=np.minimum(self.watched_days, day - self.start_days),
        )
        is_open = self.start_days + self.answer_days >= day
        return masked.where(np.asarray(masked.is_known.any(axis=1) & ~is_open))

    def totals(self, months: Floats) -> Floats:
        """Each row's sum over the months that are known of it."""
        return np.asarray((months * self.is_known).sum(axis=1))


def targets(rows: pd.DataFrame) -> tuple[Positions, Floats]:
    """The state and the revenue of each row and month, up to the last that is known of any."""
    months = [str(number + 1) for number in range(MOST_MONTHS)]
    states = packed.counts(rows.packed_state, months).astype(int)
    width = np.flatnonzero(states.any(axis=0)).max(initial=0) + 1
    return states[:, :width], packed.counts(rows.packed_revenue, months[:width]).astype(float)
