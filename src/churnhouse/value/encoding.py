"""From rows of `int_churn__value_features` to the arrays that value's learners read."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Self

import numpy as np
import pandas as pd

from churnhouse.learning import packed
from churnhouse.learning.arrays import Booleans, Floats, Positions
from churnhouse.learning.attributes import Attribute

DAYS_PER_MONTH = 365.25 / 12
WINDOW_DAYS = [30, 60, 91, 182, 365]
COUNTED = ("spend_", "payments_", "visits_")
NOT_NUMBER_FEATURES = {
    *("customer_id", "as_of_date", "packed_attribute", "offer_id", "is_accepted"),
    *("packed_revenue", "packed_state", "days_to_next_visit", "days_to_answer"),
}
# Fewer months cannot tell a season from a trend.
FEWEST_MONTHS_FOR_SEASONS = 22
FEWEST_RECIPIENTS = 30
CREDIBLE_PAYMENTS = 8


@dataclass(frozen=True)
class Inputs:
    """A row for each customer and date. Money is in units of the mean month's revenue."""

    values: Floats
    rates: Floats
    """Several guesses at a month's revenue, each from the customer's own past."""
    scales: Floats
    """The mean of those, kept away from zero. Learners predict a multiple of it."""
    credibilities: Floats
    """From 0 to 1. The more often a customer pays, the more their own past can be trusted."""
    recent_rates: Floats
    run_rates: Floats
    """A third of the last three months' spend. Unlike `recent_rates`, it ignores tenure."""
    renewal_months: Positions
    """How many months ahead the next renewal or anniversary is, from 0. Negative without one."""
    seasons: Positions
    """The calendar month in which most of the first month lies, from 0. Negative if unused."""

    def __len__(self) -> int:
        return len(self.values)

    def where(self, keep: Booleans | Positions) -> "Inputs":
        return Inputs(*(getattr(self, each.name)[keep] for each in fields(self)))


@dataclass(frozen=True)
class Columns:
    """The columns that one packed cell of text is turned into."""

    attributes: dict[str, Attribute]

    @classmethod
    def fit(cls, cells: pd.Series, customer_ids: pd.Series) -> Self:
        texts = packed.texts(cells, sorted(packed.commonest_names(cells)))
        return cls({name: Attribute.fit(texts[name], customer_ids) for name in texts})

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        return cls({name: Attribute(**each) for name, each in state["attributes"].items()})

    def encode(self, cells: pd.Series, dates: pd.Series) -> Floats:
        texts = packed.texts(cells, list(self.attributes))
        blocks = [each.encode(texts[name], dates) for name, each in self.attributes.items()]
        return np.hstack([np.zeros((len(cells), 0)), *blocks]).clip(-1e30, 1e30)


@dataclass(frozen=True)
class Encoder:
    numbers: list[str]
    attributes: Columns
    offer_ids: list[str]
    offer_attributes: Columns
    unit: float
    payment_amount: float
    is_seasonal: bool

    @classmethod
    def fit(cls, rows: pd.DataFrame, catalogue: pd.DataFrame, mean_revenue: float) -> Self:
        numbers = [name for name in rows if name not in NOT_NUMBER_FEATURES]
        offered = rows.merge(catalogue, on="offer_id")
        counts = offered.offer_id.value_counts().sort_index()
        span_days = (rows.as_of_date.max() - rows.as_of_date.min()).days
        return cls(
            [name for name in numbers if rows[name].notna().any()],
            Columns.fit(rows.packed_attribute, rows.customer_id),
            counts[counts >= FEWEST_RECIPIENTS].nlargest(100).index.tolist(),
            Columns.fit(offered.packed_offer, offered.customer_id),
            mean_revenue,
            float(rows.spend_ever.sum() / max(rows.payments_ever.sum(), 1)),
            span_days >= FEWEST_MONTHS_FOR_SEASONS * DAYS_PER_MONTH,
        )

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        columns = {key: Columns.restore(state[key]) for key in ("attributes", "offer_attributes")}
        return cls(**state | columns)

    def state(self) -> dict[str, Any]:
        return asdict(self)

    def encode(self, rows: pd.DataFrame) -> Inputs:
        numbers = rows.drop(columns=list(NOT_NUMBER_FEATURES), errors="ignore").astype(float)
        if "monthly_amount" in self.numbers:
            rates = numbers[["monthly_amount"]].fillna(0).to_numpy()
            run_rates = rates[:, 0]
        else:
            rates, run_rates = self._spending_rates(numbers), numbers.spend_91_days.fillna(0) / 3
        rates = rates.clip(min=0) / self.unit

        # Rates, unlike sums, mean the same on a date that has little history behind it.
        features = numbers[self.numbers].copy()
        for name in features.columns[features.columns.str.startswith(COUNTED)]:
            days = np.inf if name.endswith("ever") else int(name.split("_")[1])
            features[name] /= _months_watched(numbers, days)
        money = features.columns.str.match("spend_|largest_payment|monthly_amount")
        features.loc[:, money] *= 20 / self.unit
        scales = rates.mean(axis=1) + 0.1
        silence = numbers.days_since_last_visit * numbers.visits_ever / numbers.tenure_days
        attributes = self.attributes.encode(rows.packed_attribute, rows.as_of_date)

        payments = numbers.payments_182_days.fillna(0)
        renewal_days = numbers.days_until_renewal.fillna(-numbers.subscribed_unbroken_days % 365.25)
        seasons = (rows.as_of_date + pd.Timedelta(days=15)).dt.month.to_numpy() - 1
        return Inputs(
            np.column_stack([features, silence, 5 * rates / scales[:, None], attributes]).astype(
                np.float32
            ),
            rates,
            scales,
            np.asarray(payments / (payments + CREDIBLE_PAYMENTS)),
            rates[:, min(2 * WINDOW_DAYS.index(91), rates.shape[1] - 1)],
            np.asarray(run_rates).clip(min=0) / self.unit,
            (renewal_days // DAYS_PER_MONTH).fillna(-1).to_numpy(int),
            seasons if self.is_seasonal else np.full(len(rows), -1),
        )

    def encode_offers(self, offers: pd.DataFrame) -> Floats:
        """Rows of the catalogue. An offer that few have had is known by its attributes alone."""
        ids = offers.offer_id.to_numpy(object)[:, None] == np.array(self.offer_ids, object)
        # An offer's dates say when it ran, and nothing of what it is.
        no_dates = pd.Series(pd.NaT, offers.index, "datetime64[ns]")
        attributes = self.offer_attributes.encode(offers.packed_offer, no_dates)
        return np.hstack([ids, attributes], dtype=np.float32)

    def _spending_rates(self, numbers: pd.DataFrame) -> Floats:
        known = numbers.fillna(0)
        # The first payment only starts the clock, and one payment says little of the usual size.
        payment_amount = (known.spend_ever + self.payment_amount / 2) / (known.payments_ever + 0.5)
        rates = []
        for days in WINDOW_DAYS:
            months = _months_watched(numbers, days)
            repeats = (known[f"payments_{days}_days"] - (known.tenure_days <= days)).clip(lower=0)
            rates += [known[f"spend_{days}_days"] / months, payment_amount * repeats / months]
        return np.column_stack([*rates, payment_amount / 3]).astype(float)


def _months_watched(numbers: pd.DataFrame, days: float) -> pd.Series:
    """A customer's first day is always a visit, so the usual wait before one is added."""
    tenure = numbers.tenure_days.fillna(0)
    wait = (tenure / numbers.visits_ever.fillna(1).clip(lower=1)).clip(7, 30)
    return (tenure + wait).clip(lower=30).clip(upper=days) / DAYS_PER_MONTH
