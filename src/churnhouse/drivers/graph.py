"""One segment's causal graph, with the size of each effect, from its sums."""

from typing import NamedTuple

import numpy as np

from churnhouse.drivers import pc
from churnhouse.drivers.measures import Measures
from churnhouse.drivers.statistics import covariance, deviations, regress
from churnhouse.learning.arrays import Booleans, Floats

LEAST_EFFECT = 0.1
# Given a close child, a true effect looks far smaller than it is, so the search is more lenient.
SEARCH = pc.Search(
    alpha=0.001, least_effect=0.03, least_residual=0.02, largest_set=4, least_missed_correlation=0.2
)
# Two measures that correlate this closely are one thing in two units.
TWIN_CORRELATION = 0.995


class Edge(NamedTuple):
    source: int
    target: int
    is_directed: bool
    effect: float
    standardized_effect: float

    @property
    def ends(self) -> frozenset[int]:
        return frozenset([self.source, self.target])


def fewest_records(measures: Measures) -> int:
    return max(50, 10 * len(measures.names))


def learn(sums: Floats, measures: Measures) -> list[Edge]:
    spreads = deviations(sums)
    correlations = covariance(sums) / np.outer(spreads, spreads).clip(min=1e-300)
    kept, twins = _without_twins(correlations, spreads, measures)
    # Nothing in a month causes a measure that never changes.
    fixed = {now for twin, now in twins if twin == now - len(measures.names)} - {measures.revenue}
    is_earlier = np.isin(kept, [*measures.before, *fixed])
    edges = np.zeros(sums.shape, bool)
    edges[np.ix_(kept, kept)] = pc.learn(
        correlations[np.ix_(kept, kept)], sums[0, 0], is_earlier, SEARCH
    )

    def edge(source: int, target: int, is_directed: bool, others: list[int]) -> Edge:
        effect = float(regress(sums, target, sorted({source, *others}))[source])
        return Edge(
            source, target, is_directed, effect, float(effect * spreads[source] / spreads[target])
        )

    parents = {target: _strong_parents(sums, edges, target, spreads) for target in measures.now}
    found = [edge(each, target, True, own) for target, own in parents.items() for each in own]
    for pair in np.argwhere(np.triu(edges & edges.T)).tolist():
        source, target = sorted(pair, key=kept.index, reverse=True)
        found.append(edge(source, target, False, parents[target]))
    found = [each for each in found if abs(each.standardized_effect) >= LEAST_EFFECT]
    return found + [edge(twin, kept, twin in measures.before, []) for twin, kept in twins]


def _without_twins(
    correlations: Floats, spreads: Floats, measures: Measures
) -> tuple[list[int], list[tuple[int, int]]]:
    """The variables that vary, the likeliest to be revenue first, and those left to a twin."""
    revenue = measures.revenue_name.lower()
    ordered = sorted(
        (each for each in measures.now + measures.before if spreads[each]),
        key=lambda each: (
            each in measures.before,
            measures.name(each).lower() != revenue,
            revenue not in measures.name(each).lower(),
        ),
    )
    kept: list[int] = []
    twins = []
    for variable in ordered:
        alike = [each for each in kept if abs(correlations[variable, each]) > TWIN_CORRELATION]
        if not alike:
            kept.append(variable)
        elif alike[0] in measures.now:
            twins.append((variable, alike[0]))
    return kept, twins


def _strong_parents(sums: Floats, edges: Booleans, target: int, spreads: Floats) -> list[int]:
    """Where a measure is an exact sum, no test can drop a false parent, but its weight is nil."""
    parents: list[int] = np.flatnonzero(edges[:, target] & ~edges[target]).tolist()
    while parents:
        sizes = abs(regress(sums, target, parents) * spreads)[parents] / spreads[target]
        if sizes.min() >= LEAST_EFFECT:
            break
        del parents[sizes.argmin()]
    return parents


def ancestors(edges: list[Edge], variable: int) -> set[int]:
    """Everything that may lead to a variable, by an arrow or by an undirected edge."""
    found, size = {variable}, 0
    while len(found) > size:
        size = len(found)
        found |= {each.source for each in edges if each.target in found}
        found |= {each.target for each in edges if each.source in found and not each.is_directed}
    return found


def vanished(had: list[Edge], has: list[Edge], sums: Floats) -> list[Edge]:
    """Edges that the new graph lacks, if its sums agree. A search can also just miss one."""
    spreads, present = deviations(sums), {edge.ends for edge in has}

    def is_weak(edge: Edge) -> bool:
        sources = [each.source for each in had if each.target == edge.target]
        effect = regress(sums, edge.target, sources)[edge.source] * spreads[edge.source]
        size = min(LEAST_EFFECT, abs(edge.standardized_effect) / 2)
        return bool(abs(effect) <= size * spreads[edge.target])

    return [edge for edge in had if edge.ends not in present and is_weak(edge)]
