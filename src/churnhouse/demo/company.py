"""A simulated subscription business. No real customer or company is behind it.

Each customer is engaged, drifting or gone, and moves between those states day by day. The events
hint at the state but never state it, so the true risk is a ceiling that no model can reach.
"""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

LAST_DAY = date(2025, 12, 31)

ENGAGED, DRIFTING, GONE = range(3)
VISIT_RATE_BY_STATE = np.array([1.0, 0.3, 0.0])
DAILY_RECOVERY = 0.01
DAILY_DEPARTURE = 0.035

EVENT_NAMES = np.array(["view_report", "search", "share", "support_ticket", "purchase"])
EVENT_SHARES_BY_STATE = np.array(
    [[0.50, 0.25, 0.14, 0.01, 0.10], [0.48, 0.33, 0.03, 0.12, 0.04]],
)

EVENT_COLUMNS = pa.schema(
    {
        "customer_id": pa.string(),
        "event_at": pa.timestamp("us"),
        "event_name": pa.string(),
        "amount": pa.float64(),
    }
)
TRUE_RISK_COLUMNS = pa.schema({"customer_id": pa.string(), "true_risk": pa.float64()})


@dataclass(frozen=True)
class Company:
    events: pd.DataFrame
    customers: pd.DataFrame
    """One row each: their hidden traits, and their state after the last day."""

    def true_risk(self, days: int) -> pd.DataFrame:
        """Each customer's exact chance of making no visit in the next `days` days."""
        traits = self.customers
        moves = _daily_moves(traits.drift_rate.to_numpy())
        quiet = 1 - np.outer(traits.visit_rate, VISIT_RATE_BY_STATE)
        chances = np.eye(3)[traits.state]
        for _ in range(days):
            chances = np.einsum("cs,cst->ct", chances, moves) * quiet
        return pd.DataFrame({"customer_id": traits.customer_id, "true_risk": chances.sum(axis=1)})


def simulate(customer_count: int = 4000, days: int = 540, seed: int = 0) -> Company:
    random = np.random.default_rng(seed)
    customers = pd.DataFrame(
        {
            "customer_id": [f"simulated-{number:05}" for number in range(customer_count)],
            # Some joined before the log begins, as at any real company.
            "first_day": random.integers(-days // 4, days, customer_count).clip(0),
            "visit_rate": 0.03 + 0.9 * random.beta(1.5, 5, customer_count),
            "drift_rate": random.gamma(2, 0.002, customer_count),
            "basket_amount": random.lognormal(3.2, 0.5, customer_count),
        }
    )
    states = _daily_states(customers, days, random)
    days_in = np.arange(days)[:, None] - customers.first_day.to_numpy()
    visit_chances = VISIT_RATE_BY_STATE[states] * customers.visit_rate.to_numpy()
    has_visit = (days_in == 0) | ((days_in > 0) & (random.random(states.shape) < visit_chances))
    events = _events(customers, states, has_visit, random)
    return Company(events, customers.assign(state=states[-1]))


def _daily_moves(drift_rate: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each customer, the chance of going from each state to each other in a day."""
    moves = np.zeros((len(drift_rate), 3, 3))
    moves[:, ENGAGED, ENGAGED], moves[:, ENGAGED, DRIFTING] = 1 - drift_rate, drift_rate
    moves[:, DRIFTING] = DAILY_RECOVERY, 1 - DAILY_RECOVERY - DAILY_DEPARTURE, DAILY_DEPARTURE
    moves[:, GONE, GONE] = 1
    return moves


def _daily_states(
    customers: pd.DataFrame, days: int, random: np.random.Generator
) -> NDArray[np.int_]:
    thresholds = _daily_moves(customers.drift_rate.to_numpy()).cumsum(axis=2)[:, :, :-1]
    everyone, first_day = np.arange(len(customers)), customers.first_day.to_numpy()
    states = np.full((days, len(customers)), ENGAGED)
    for day in range(1, days):
        draws = random.random((len(customers), 1))
        moved = (draws >= thresholds[everyone, states[day - 1]]).sum(axis=1)
        states[day] = np.where(day > first_day, moved, ENGAGED)
    return states


def _events(
    customers: pd.DataFrame,
    states: NDArray[np.int_],
    has_visit: NDArray[np.bool_],
    random: np.random.Generator,
) -> pd.DataFrame:
    visit_day, visitor = np.nonzero(has_visit)
    visit_second = random.integers(6 * 3600, 23 * 3600, len(visitor))
    visit = np.repeat(np.arange(len(visitor)), random.geometric(0.45, len(visitor)))
    day, customer = visit_day[visit], visitor[visit]

    thresholds = EVENT_SHARES_BY_STATE.cumsum(axis=1)[states[day, customer], :-1]
    names = EVENT_NAMES[(random.random((len(visit), 1)) >= thresholds).sum(axis=1)]
    amounts = customers.basket_amount.to_numpy()[customer] * random.lognormal(0, 0.3, len(visit))
    seconds = (day - len(states) + 1) * 86400 + visit_second[visit]
    seconds += random.integers(0, 1200, len(visit))
    return pd.DataFrame(
        {
            "customer_id": customers.customer_id.to_numpy()[customer],
            "event_at": pd.Timestamp(LAST_DAY) + pd.to_timedelta(seconds, unit="s"),
            "event_name": names,
            "amount": np.where(names == "purchase", amounts.round(2), np.nan),
        }
    )
