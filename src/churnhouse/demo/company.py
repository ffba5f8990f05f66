"""A simulated subscription business. No real customer or company is behind it.

Each customer is engaged, drifting or gone, and moves between those states day by day. The records
hint at the state but never state it, so the true risk is a ceiling that no model can reach.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa

from churnhouse.learning.arrays import Booleans, Floats, Positions

LAST_DAY = pd.Timestamp("2025-12-31")
BILLING_DAYS = 30

ENGAGED, DRIFTING, GONE = range(3)
VISIT_RATE_BY_STATE = np.array([1.0, 0.3, 0.0])
DRIFT_BY_CHANNEL = pd.Series({"referral": 0.5, "search": 1.0, "advert": 1.7})
DAILY_RECOVERY = 0.01
DAILY_DEPARTURE = 0.035

TRUE_RISK_COLUMNS = pa.schema({"customer_id": pa.string(), "true_risk": pa.float64()})


@dataclass(frozen=True)
class Company:
    traits: pd.DataFrame
    """One row for each customer. Most of it is hidden from the models."""
    states: Positions
    """A row for each day and a column for each customer."""
    has_visit: Booleans
    seed: int

    @property
    def days_in(self) -> Positions:
        """Days since each customer joined, shaped like `states`. Negative before that."""
        return np.asarray(np.arange(len(self.states))[:, None] - self.traits.first_day.to_numpy())

    def dates(self, days: Positions | Floats) -> pd.DatetimeIndex:
        return LAST_DAY + pd.to_timedelta(days + 1 - len(self.states), unit="D").round("s")

    def true_risk(self, definition: str, days: int) -> pd.DataFrame:
        """Each customer's exact chance of churning in the `days` days after the last one."""
        moves = _daily_moves(self.traits.drift_rate.to_numpy())
        quiet = 1 - np.outer(self.traits.visit_rate, VISIT_RATE_BY_STATE)
        chances = silent = np.eye(3)[self.states[-1]]
        unrenewed = np.zeros(len(chances))
        for days_in in self.days_in[-1] + np.arange(1, days + 1)[:, None]:
            chances = np.einsum("cs,cst->ct", chances, moves)
            silent = np.einsum("cs,cst->ct", silent, moves) * quiet
            unrenewed = np.where(days_in % BILLING_DAYS == 0, chances[:, GONE], unrenewed)
        risks = {"inactivity": silent.sum(axis=1), "subscriptions": unrenewed}
        return self.traits[["customer_id"]].assign(
            true_risk=risks.get(definition, chances[:, GONE])
        )


@cache
def simulate(customer_count: int = 4000, days: int = 550, seed: int = 0) -> Company:
    random = np.random.default_rng(seed)
    channels = random.choice(DRIFT_BY_CHANNEL.index, customer_count)
    traits = pd.DataFrame(
        {
            "customer_id": [f"simulated-{number:05}" for number in range(customer_count)],
            "channel": channels,
            # Some joined before the log begins, as at any real company.
            "first_day": random.integers(-days // 4, days, customer_count).clip(0),
            "visit_rate": 0.08 + 0.9 * random.beta(1.5, 5, customer_count),
            "drift_rate": random.gamma(2, 0.002 * DRIFT_BY_CHANNEL[channels]),
            "basket_amount": random.lognormal(3.2, 0.5, customer_count),
            "upgrade_day": random.integers(0, 4 * days, customer_count),
        }
    )
    states = _daily_states(traits, days, random)
    days_in = np.arange(days)[:, None] - traits.first_day.to_numpy()
    visit_chances = VISIT_RATE_BY_STATE[states] * traits.visit_rate.to_numpy()
    has_visit = (days_in == 0) | ((days_in > 0) & (random.random(states.shape) < visit_chances))
    return Company(traits, states, has_visit, seed)


def _daily_moves(drift_rate: Floats) -> Floats:
    """For each customer, the chance of going from each state to each other in a day."""
    moves = np.zeros((len(drift_rate), 3, 3))
    moves[:, ENGAGED, ENGAGED], moves[:, ENGAGED, DRIFTING] = 1 - drift_rate, drift_rate
    moves[:, DRIFTING] = DAILY_RECOVERY, 1 - DAILY_RECOVERY - DAILY_DEPARTURE, DAILY_DEPARTURE
    moves[:, GONE, GONE] = 1
    return moves


def _daily_states(traits: pd.DataFrame, days: int, random: np.random.Generator) -> Positions:
    thresholds = _daily_moves(traits.drift_rate.to_numpy()).cumsum(axis=2)[:, :, :-1]
    everyone, first_day = np.arange(len(traits)), traits.first_day.to_numpy()
    states = np.full((days, len(traits)), ENGAGED)
    for day in range(1, days):
        draws = random.random((len(traits), 1))
        moved = (draws >= thresholds[everyone, states[day - 1]]).sum(axis=1)
        states[day] = np.where(day > first_day, moved, ENGAGED)
    return states
