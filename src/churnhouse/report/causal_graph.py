"""Draws causal graphs from top to bottom, with each measure in one place across a comparison."""

import textwrap
from collections.abc import Sequence
from statistics import fmean

import networkx as nx
import numpy as np

from churnhouse.report import charts
from churnhouse.report.charts import Spec
from churnhouse.report.outputs import Row

MOST_MEASURES, MOST_EDGES, ROW_WIDTH, LABEL_WIDTH = 12, 16, 3, 14
ROW_PIXELS = 96
LABEL_MARGIN = 0.2
"""How far an edge stops short of a label's middle, in rows."""

Places = dict[str, tuple[float, float]]


def draw(*graphs: Sequence[Row]) -> list[Spec]:
    """One figure for each graph. Edges that some graph lacks stand out, and are drawn first."""
    shared = set.intersection(*({_identity(edge) for edge in graph} for graph in graphs))
    edges = sorted(
        (edge for graph in graphs for edge in graph if edge.source_measure != edge.target_measure),
        key=lambda edge: (_identity(edge) in shared, -abs(edge.standardized_effect or 0)),
    )
    drawn = _those_that_fit(edges)
    places = _places([edge for edge in edges if _identity(edge) in drawn])
    return [
        _figure([edge for edge in graph if _identity(edge) in drawn], shared, places)
        for graph in graphs
    ]


def _identity(edge: Row) -> tuple[str, ...]:
    """Within a month, an edge that has only turned round is the same edge."""
    ends = edge.source_measure, edge.target_measure
    return (*ends, "lagged") if edge.source_lag_months else tuple(sorted(ends))


def _those_that_fit(edges: Sequence[Row]) -> set[tuple[str, ...]]:
    drawn: set[tuple[str, ...]] = set()
    measures: set[str] = set()
    for edge in edges:
        widened = measures | {edge.source_measure, edge.target_measure}
        if len(widened) <= MOST_MEASURES and len(drawn) < MOST_EDGES:
            drawn.add(_identity(edge))
            measures = widened
    return drawn


def _places(edges: Sequence[Row]) -> Places:
    order = nx.DiGraph()
    for edge in sorted(edges, key=lambda edge: (edge.source_lag_months, not edge.is_directed)):
        source, target = edge.source_measure, edge.target_measure
        order.add_nodes_from([source, target])
        if not nx.has_path(order, target, source):
            order.add_edge(source, target)

    places: Places = {}
    depth = 0
    for generation in nx.topological_generations(order):
        # Under its causes, so that few edges cross.
        names = sorted(
            generation, key=lambda n: (fmean([places[p][0] for p in order.pred[n]] or [0]), n)
        )
        for start in range(0, len(names), ROW_WIDTH):
            row = names[start : start + ROW_WIDTH]
            places |= {name: (n - (len(row) - 1) / 2, depth) for n, name in enumerate(row)}
            depth += 1
    return places


def _figure(edges: Sequence[Row], shared: set[tuple[str, ...]], places: Places) -> Spec:
    linked = {name for edge in edges for name in (edge.source_measure, edge.target_measure)}
    depth = int(max((y for _, y in places.values()), default=0))
    return charts.figure(
        [_arrow(edge, places, _identity(edge) in shared) for edge in edges],
        {"visible": False, "range": [-ROW_WIDTH / 2, ROW_WIDTH / 2]},
        {"visible": False, "range": [depth + 0.3, -0.3]},
        height=round(ROW_PIXELS * (depth + 0.6)),
        annotations=[_label(name, *place, name in linked) for name, place in places.items()],
        margin=dict.fromkeys("lrtb", 0),
        showlegend=False,
        hovermode="closest",
    )


def _arrow(edge: Row, places: Places, is_shared: bool) -> Spec:
    start, end = np.array(places[edge.source_measure]), np.array(places[edge.target_measure])
    rows = end[1] - start[1]
    # Arrows that meet at a label land side by side.
    inset = np.array([(end[0] - start[0]) * 0.12, np.sign(rows) * LABEL_MARGIN])
    start, end = start + inset, end - inset
    # An edge bows round the labels that it passes, and a lagged one away from its twin.
    bow = 0.9 * (abs(rows) > 1) + 0.25 * edge.source_lag_months
    steps = np.linspace(0, 1, 21)
    x, y = np.linspace(start, end, len(steps)).T
    x += 2 * steps * (1 - steps) * bow * (-1 if x.mean() > 0 else 1)

    colour = charts.BLUE if is_shared else charts.ORANGE
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "x": x.round(3).tolist(),
        "y": y.round(3).tolist(),
        "line": {
            "color": colour,
            "width": 1 + 2 * min(1, abs(edge.standardized_effect or 0)),
            "dash": "dot" if edge.source_lag_months else "solid",
        },
        "marker": {
            "symbol": "arrow",
            "angleref": "previous",
            "size": [0] * (len(steps) - 1) + [13 if edge.is_directed else 0],
            "color": colour,
            "opacity": 1,
        },
        "hoverinfo": "text",
        "hovertext": charts.literal(describe(edge)),
    }


def _label(name: str, x: float, y: float, is_linked: bool) -> Spec:
    lines = textwrap.wrap(name, LABEL_WIDTH)
    if len(lines) > 2:
        # Long names tend to differ at their ends.
        lines = [name[:LABEL_WIDTH], "…" + name[1 - LABEL_WIDTH :]]
    return {
        "x": x,
        "y": y,
        "text": "<br>".join(map(charts.literal, lines)),
        "hovertext": charts.literal(name),
        "showarrow": False,
        "font": {"color": charts.INK if is_linked else charts.GREY},
        "bgcolor": "#f3f6fa" if is_linked else "white",
        "bordercolor": charts.GREY if is_linked else charts.GRID,
        "borderpad": 4,
    }


def describe(edge: Row) -> str:
    lag = "last month's " if edge.source_lag_months else ""
    return f"{lag}{edge.source_measure} {'→' if edge.is_directed else '—'} {edge.target_measure}"
