"""Heat maps of what stayers and leavers did beforehand."""

from collections.abc import Iterator

from churnhouse.report import charts
from churnhouse.report.blocks import Block, Chart
from churnhouse.report.outputs import Outputs

PERIODS = """
    select has_churned, activity_tenth, days_before, active_share
    from {churn_period_counts}
    order by activity_tenth, period_number
"""
SHADES = [[0, "#f7f9fc"], [0.2, "#b5cfea"], [0.55, charts.BLUE], [1, "#0c2340"]]


def blocks(outputs: Outputs) -> Iterator[Block]:
    periods = outputs.query(PERIODS)
    # One scale for both, or a quiet group would look as busy as the other.
    darkest = max((row.active_share for row in periods), default=0)
    for title, has_churned in [("stayed", False), ("left", True)]:
        rows = [row for row in periods if row.has_churned == has_churned]
        if not rows:
            continue
        heat_map = {
            "type": "heatmap",
            "x": [round(row.days_before, 3) for row in rows],
            "y": [row.activity_tenth for row in rows],
            "z": [round(row.active_share, 4) for row in rows],
            "zmin": 0,
            "zmax": darkest,
            "ygap": 1,
            "colorscale": SHADES,
            "colorbar": {"tickformat": ".0%", "thickness": 10, "outlinewidth": 0, "xpad": 4},
            "hovertemplate": "%{z:.0%} active, %{x:.1f} days before<extra></extra>",
        }
        yield Chart(
            f"Customers who {title}",
            "Each row is a tenth of them, up to the day on which they were judged. Darker means "
            "that more of them were active.",
            charts.figure(
                [heat_map],
                charts.axis("Days before", autorange="reversed"),
                charts.axis("Least to most active", showticklabels=False, ticks="", showgrid=False),
                hovermode="closest",
            ),
        )
