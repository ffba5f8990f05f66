"""Plotly figures, as the plain data that its JavaScript reads."""

import html
import math
from collections.abc import Sequence
from datetime import date
from typing import Any

Spec = dict[str, Any]

# These stay distinct with every common kind of colour blindness.
BLUE, ORANGE, GREY, INK, GRID = "#2563a8", "#d2601a", "#8a94a3", "#1c2430", "#e8ebf0"
FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"


def literal(text: str) -> str:
    """Plotly draws tags such as <b> and <a> in any text that it is given."""
    return html.escape(text, quote=False)


def line(name: str, x: Sequence[Any], y: Sequence[Any], colour: str, dash: str = "solid") -> Spec:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "x": x,
        "y": y,
        "line": {"color": colour, "width": 2, "dash": dash},
        "marker": {"size": 5 if len(x) < 60 else 3},
    }


def bars(name: str, x: Sequence[Any], y: Sequence[Any], colour: str) -> Spec:
    return {"type": "bar", "name": name, "x": x, "y": y, "marker": {"color": colour}}


def axis(title: str = "", number_format: str = "", **more: Any) -> Spec:
    return {"title": {"text": title, "standoff": 8}, "tickformat": number_format, **more}


def shares(title: str = "", **more: Any) -> Spec:
    return axis(title, ".1~%", hoverformat=".1%", rangemode="tozero", **more)


def dates(values: Sequence[date], date_format: str = "%b %Y") -> Spec:
    """Ticks fall on the dates themselves. Plotly's own would split a few dates into hours."""
    latest_first = sorted(set(values), reverse=True)
    ticks = latest_first[:: math.ceil(len(latest_first) / 5)][::-1]
    return axis(
        "",
        date_format.replace(" %Y", "<br>%Y"),
        type="date",
        tickvals=ticks,
        hoverformat=date_format,
    )


def figure(traces: Sequence[Spec], x: Spec, y: Spec, height: int = 280, **layout: Any) -> Spec:
    # A chart that cannot be zoomed lets a finger scroll the page.
    shared = {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": GRID}
    return {
        "data": traces,
        "layout": {
            "height": height,
            "font": {"family": FONT, "size": 12, "color": INK},
            "margin": {"l": 8, "r": 16, "t": 12, "b": 8},
            "xaxis": shared | {"showgrid": False, "tickangle": 0, "ticklabelstandoff": 4} | x,
            "yaxis": shared | {"ticklabelstandoff": 6} | y,
            "showlegend": len(traces) > 1,
            "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
            "hovermode": "x unified",
            "dragmode": False,
            **layout,
        },
    }
