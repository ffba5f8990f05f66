"""Draws causal graphs as a column of measures joined by arcs, so no edge passes behind a name."""

import textwrap
from collections.abc import Sequence

import numpy as np

from churnhouse.report import charts
from churnhouse.report.charts import Spec
from churnhouse.report.outputs import Row

MOST_MEASURES, MOST_EDGES, LABEL_WIDTH, ROW_PIXELS = 14, 18, 18, 44


def draw(*graphs: Sequence[Row]) -> list[Spec]:
    """One figure for each graph. Edges that some graph lacks stand out, and are drawn first."""
    shared = set.intersection(*({_identity(edge) for edge in graph} for graph in graphs))
    edges = sorted(
        (edge for graph in graphs for edge in graph if edge.source_measure != edge.target_measure),
        key=lambda edge: (_identity(edge) in shared, -abs(edge.standardized_effect or 0)),
    )
    drawn = _those_that_fit(edges)
    order = _causes_first([edge for edge in edges if _identity(edge) in drawn])
    return [
        _figure([edge for edge in graph if _identity(edge) in drawn], shared, order)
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


def _causes_first(edges: Sequence[Row]) -> list[str]:
    """Each measure comes just after its causes, as far as loops allow, which keeps arcs short."""
    seen: set[str] = set()
    order: list[str] = []

    def place(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for cause in sorted(e.source_measure for e in edges if e.target_measure == name):
                place(cause)
            order.append(name)

    sources = {edge.source_measure for edge in edges}
    for name in sorted({edge.target_measure for edge in edges} - sources) + sorted(sources):
        place(name)
    return order


def _figure(edges: Sequence[Row], shared: set[tuple[str, ...]], order: list[str]) -> Spec:
    linked = {name for edge in edges for name in (edge.source_measure, edge.target_measure)}
    return charts.figure(
        [_arc(edge, order, _identity(edge) in shared) for edge in edges],
        {"visible": False, "range": [-1.1, 1.15]},
        {"visible": False, "range": [len(order) - 0.5, -0.5]},
        height=ROW_PIXELS * len(order),
        annotations=[_label(name, row, name in linked) for row, name in enumerate(order)],
        margin=dict.fromkeys("lrtb", 0),
        showlegend=False,
        hovermode="closest",
    )


def _arc(edge: Row, order: list[str], is_shared: bool) -> Spec:
    start, end = order.index(edge.source_measure), order.index(edge.target_measure)
    # An undirected arc must not seem to end in another's head, nor a lagged one hide its twin.
    inset = 0.18 * np.sign(end - start) * edge.is_directed
    reach = (abs(end - start) / len(order)) ** 0.75 + 0.1 * edge.source_lag_months
    angles = np.linspace(0, np.pi, 25)
    x = reach * np.sin(angles)
    y = np.interp(-np.cos(angles), [-1, 1], [start + inset, end - inset])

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
            "size": [0] * (len(angles) - 1) + [13 if edge.is_directed else 0],
            "color": colour,
            "opacity": 1,
        },
        "hoverinfo": "text",
        "hovertext": charts.literal(describe(edge)),
    }


def _label(name: str, row: int, is_linked: bool) -> Spec:
    lines = textwrap.wrap(name, LABEL_WIDTH)
    if len(lines) > 2:
        # Long names tend to differ at their ends.
        lines = [name[:LABEL_WIDTH], "…" + name[1 - LABEL_WIDTH :]]
    return {
        "x": 0,
        "y": row,
        "xanchor": "right",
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
