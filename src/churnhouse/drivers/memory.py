"""What is known of each segment's graph and forecast, and its stored form."""

from dataclasses import dataclass, field
from typing import Any, Self

import pandas as pd

from churnhouse.drivers.graph import Edge
from churnhouse.learning.arrays import Floats


@dataclass
class Network:
    version: int
    edges: list[Edge]
    sums: Floats
    month: pd.Timestamp
    """When it was learned."""
    is_provisional: bool
    """Learned from records that span a change. The next month's replace them, with no alarm."""


@dataclass
class Networks:
    """All that one month hands on to the next."""

    by_segment: dict[int, Network] = field(default_factory=dict)
    weights: dict[int, Floats] = field(default_factory=dict)
    frozen_weights: dict[int, Floats] = field(default_factory=dict)
    """The first ones that were learned, kept to show what relearning gains."""
    drifted_month: pd.Timestamp = pd.Timestamp("1900-01-01")  # noqa: RUF009

    def state(self) -> dict[str, Any]:
        networks = [
            (key, each.version, each.edges, each.sums, str(each.month), each.is_provisional)
            for key, each in self.by_segment.items()
        ]
        return {
            "networks": networks,
            "weights": list(self.weights.items()),
            "frozen_weights": list(self.frozen_weights.items()),
            "drifted_month": str(self.drifted_month),
        }

    @classmethod
    def restore(cls, state: dict[str, Any]) -> Self:
        networks = {
            key: Network(
                version, [Edge(*each) for each in edges], sums, pd.Timestamp(month), is_provisional
            )
            for key, version, edges, sums, month, is_provisional in state["networks"]
        }
        weights, frozen = dict(state["weights"]), dict(state["frozen_weights"])
        return cls(networks, weights, frozen, pd.Timestamp(state["drifted_month"]))
