"""Segments, the forecast, and the causal graphs before and after each drift."""

from collections.abc import Iterator

from churnhouse.report import causal_graph, charts
from churnhouse.report.blocks import Bar, Block, Chart, Fold, Numeric, Table, Text
from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import MISSING, amount, month, percent

MOST_GRAPHS, MOST_LINKS = 6, 40

SEGMENTS = """
    select * from {churn_segments} as segments
    where usage_month = (select max(usage_month) from {churn_segments} as months)
    order by customer_count desc, segment_id
"""
FORECAST = """
    select * from {churn_revenue_forecast} where segment_id is null
    order by usage_month desc limit 36
"""
DRIFTS = """
    select * from {churn_drift_events} order by usage_month desc, drift_type, segment_id limit 6
"""
EDGES = """
    select * from {churn_causal_edges}
    order by abs(standardized_effect) desc, source_measure, target_measure, source_lag_months
"""
LEGEND = (
    "An arrow points from a likely cause to its effect, and is thicker when that is stronger. A "
    "dotted one acts a month later, and one without a head could run either way. Only the "
    "strongest links between different measures are drawn. A hidden cause can show as a false "
    "link, so test one before you spend on it."
)


def blocks(outputs: Outputs) -> Iterator[Block]:
    segments = outputs.query(SEGMENTS)
    if not segments:
        return
    yield Table(
        f"Segments in {month(segments[0].usage_month)}",
        "Groups of customers with like usage. Figures in brackets are their averages.",
        ["Segment", "Share", Numeric("Mean revenue")],
        [
            [
                f"{row.segment_id}. {row.description}",
                Bar(percent(row.customer_share), row.customer_share),
                amount(row.mean_revenue),
            ]
            for row in segments
        ],
    )
    if forecast := outputs.query(FORECAST):
        yield _forecast(forecast)

    edges, drifts = outputs.query(EDGES), outputs.query(DRIFTS)
    current = [block for row in segments[:MOST_GRAPHS] for block in _current(row, edges)]
    if _has_links(edges):
        yield Text("What drives what", LEGEND)
    if not drifts:
        yield from current
        return
    yield from _drift(drifts[0], edges)
    for drift in drifts[1:]:
        title = f"The change in segment {drift.segment_id} in {month(drift.usage_month)}"
        yield Fold(title, list(_drift(drift, edges)))
    if current:
        yield Fold("The current graphs of the largest segments", current)


def _forecast(rows: list[Row]) -> Chart:
    months = [row.usage_month for row in rows]
    traces = [
        charts.line("Actual", months, [row.actual_revenue for row in rows], charts.BLUE),
        charts.line("Forecast", months, [r.forecast_revenue for r in rows], charts.ORANGE, "dot"),
    ]
    y = charts.axis(hoverformat=",.2f", rangemode="tozero")
    return Chart(
        "Revenue for each customer",
        "Each month as it was forecast a month before, for the customers who stayed.",
        charts.figure(traces, charts.dates(months), y),
    )


def _drift(drift: Row, edges: list[Row]) -> Iterator[Block]:
    """The same two graphs as the event's own sentence compares."""
    is_move, when = drift.drift_type == 1, drift.usage_month
    origin = drift.from_segment_id if is_move else drift.segment_id
    before = _latest([e for e in edges if e.segment_id == origin and e.usage_month < when])
    after = _latest(
        [e for e in edges if e.segment_id == drift.segment_id and e.usage_month <= when]
    )
    if not is_move:
        # A graph with no edges has no rows, and an older one must not pass for it.
        after = [edge for edge in after if edge.usage_month == when]

    yield Text(f"What changed in {month(when)}", drift.sentence.replace(" -> ", " → "))
    # Where either graph is unknown, every link of the other would look like a change.
    if before and after and _has_links(before + after):
        was, now = causal_graph.draw(before, after)
        yield _graph(f"Before: segment {origin}", "Orange links are absent after.", before, was)
        yield _graph(f"After: segment {drift.segment_id}", "Orange links are new.", after, now)
        tables = [_links("Before", before), _links("After", after)]
        yield Fold("The links of these two graphs", tables)


def _graph(title: str, caption: str, edges: list[Row], figure: charts.Spec) -> Block:
    return Chart(title, f"Learned in {month(edges[0].usage_month)}. {caption}", figure)


def _current(segment: Row, edges: list[Row]) -> Iterator[Block]:
    own = [edge for edge in edges if edge.is_current and edge.segment_id == segment.segment_id]
    if _has_links(own):
        title = f"Segment {segment.segment_id}"
        yield _graph(title, f"{segment.description}.", own, *causal_graph.draw(own))
        yield _links(f"{title}: links", own)


def _links(title: str, edges: list[Row]) -> Table:
    return Table(
        title,
        "What one more unit of the first measure adds to the second, the strongest first.",
        ["Link", Numeric("Effect")],
        [
            [causal_graph.describe(edge), MISSING if edge.effect is None else f"{edge.effect:,.4g}"]
            for edge in edges[:MOST_LINKS]
        ],
    )


def _latest(edges: list[Row]) -> list[Row]:
    version = max((edge.graph_version for edge in edges), default=None)
    return [edge for edge in edges if edge.graph_version == version]


def _has_links(edges: list[Row]) -> bool:
    return any(edge.source_measure != edge.target_measure for edge in edges)
