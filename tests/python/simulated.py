"""Simulated inputs that are small enough to build in seconds."""

import numpy as np
import pandas as pd

from churnhouse.demo import company, records

COMPANY = company.simulate(customer_count=700, days=330, seed=1)
EVENTS = records.events(COMPANY)
FIRST_NIGHT = pd.Timestamp("2025-11-10")


def night(days_later):
    return FIRST_NIGHT + pd.Timedelta(days=days_later)


def events_before(days_later):
    return EVENTS[EVENTS.event_at < night(days_later)]


def awkward_events(seed, count=2500, days=120):
    """Bursts, midnights, refunds, cancellations and anonymous events, all from 2024-01-01 on."""
    random = np.random.default_rng(seed)
    person = random.zipf(1.15, count) % 90
    midnights = pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, days, count), "D")
    seconds = random.choice([0, 1, 900, 1800, 1801, 3500, 43200, 85000, 86399], count)
    return pd.DataFrame(
        {
            "event_id": [f"{seed}-{number}" for number in range(count)],
            "customer_id": np.where(random.random(count) < 0.1, None, person.astype(str)),
            "anonymous_id": [f"device-{each % 80}" for each in person],
            "event_at": midnights + pd.to_timedelta(seconds, "s"),
            "event_name": random.choice(["view", "buy", "cancel"], count, p=[0.6, 0.33, 0.07]),
            "amount": random.choice([np.nan, 19.99, 5, -5], count, p=[0.6, 0.2, 0.1, 0.1]),
        }
    )


def unpacked(features):
    """Feature rows with each packed cell sorted, since its entries come in any order."""
    texts = features.select_dtypes(object).columns
    return features.assign(
        **{
            name: features[name].fillna("").map(lambda cell: "|".join(sorted(cell.split("\x1f"))))
            for name in texts
        }
    )
