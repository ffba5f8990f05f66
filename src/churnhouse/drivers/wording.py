"""Segments and drifts in plain words."""

from collections.abc import Sequence

import pandas as pd

from churnhouse.drivers.graph import Edge
from churnhouse.drivers.measures import Measures
from churnhouse.drivers.statistics import deviations
from churnhouse.learning.arrays import Floats

MOST_TRAITS = MOST_EDGES = 3
LEAST_DEVIATIONS = 0.25


def segment(own: Floats, everyone: Floats, measures: Measures) -> str:
    """The measures in which a segment's mean lies furthest from everyone's."""
    means, usual = own[0] / own[0, 0], everyone[0] / everyone[0, 0]
    spreads = deviations(everyone)
    gaps = pd.Series(
        {each: (means - usual)[each] / spreads[each] for each in measures.now if spreads[each]},
        dtype=float,
    )
    is_absent = own.diagonal() == 0
    sizes = (gaps.abs() + is_absent[gaps.index.to_numpy(int)]).round(6)
    traits = [
        f"no {measures.name(each)}"
        if is_absent[each]
        else f"{'high' if gaps[each] > 0 else 'low'} {measures.name(each)} ({_number(means[each])})"
        for each in sizes[sizes >= LEAST_DEVIATIONS].nlargest(MOST_TRAITS).index
    ]
    text = ", ".join(traits) or "near the average in everything"
    return text[0].upper() + text[1:]


def edges(found: Sequence[Edge], measures: Measures) -> str | None:
    """Those that touch revenue come first, then those within the month, the strongest first."""
    ordered = sorted(
        found,
        key=lambda edge: (
            edge.source in measures.before,
            measures.revenue not in edge.ends,
            -round(abs(edge.standardized_effect), 6),
        ),
    )
    words = [
        (" -> " if each.is_directed else " -- ").join(map(measures.label, each[:2]))
        for each in ordered
    ]
    return "; ".join(words) or None


def edge_changes(lost: str | None, gained: str | None) -> str:
    def first(listed: str) -> str:
        return "; ".join(listed.split("; ")[:MOST_EDGES])

    return (f" Edges that vanished: {first(lost)}." if lost else "") + (
        f" New edges: {first(gained)}." if gained else ""
    )


def largest_change(had: Sequence[Edge], has: Sequence[Edge], measures: Measures) -> str | None:
    """Of the effects within the month that have changed by a fifth or more."""
    pairs = [
        (old, new)
        for old in had
        for new in has
        if old[:2] == new[:2]
        and old.source in measures.now
        and abs(new.effect / old.effect - 1) >= 0.2
    ]
    if not pairs:
        return None
    old, new = max(
        pairs,
        key=lambda pair: abs((pair[1].effect / pair[0].effect - 1) * pair[0].standardized_effect),
    )
    return f" The effect {edges([new], measures)} is {new.effect:.3g}, and was {old.effect:.3g}."


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
