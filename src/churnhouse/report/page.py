"""Puts the sections, the style and the chart library into one HTML file."""

import base64
import hashlib
from dataclasses import dataclass
from datetime import date, datetime
from importlib import resources

import jinja2

from churnhouse.report import notices, wording
from churnhouse.report.blocks import Block
from churnhouse.report.outputs import Outputs
from churnhouse.report.sections import (
    accuracy,
    contacts,
    drivers,
    habits,
    keywords,
    quality,
    risk,
    track_record,
    value,
)

# Each one's title, its blocks, and the table whose date it bears.
SECTIONS = [
    ("Risk", risk.blocks, "churn_scores"),
    ("Whom to contact", contacts.blocks, "churn_retention_list"),
    ("Accuracy", accuracy.blocks, "churn_model_metrics"),
    ("Track record", track_record.blocks, ""),
    ("Habits", habits.blocks, "churn_period_counts"),
    ("Keywords", keywords.blocks, "churn_keywords"),
    ("Value", value.blocks, "churn_customer_value"),
    ("Revenue drivers", drivers.blocks, "churn_segments"),
    ("Data quality", quality.blocks, ""),
]


@dataclass
class Section:
    title: str
    blocks: list[Block]
    as_of_date: date | None


def render(outputs: Outputs, now: datetime) -> str:
    sections = [
        Section(title, list(blocks(outputs)), outputs.dates.get(table))
        for title, blocks, table in SECTIONS
    ]
    scripts = [
        (resources.files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8"),
        (resources.files(__package__) / "page.js").read_text("utf-8"),
    ]
    return (
        _templates()
        .get_template("page.html")
        .render(
            sections=[section for section in sections if section.blocks],
            notices=notices.find(outputs, now),
            as_of_date=max(outputs.dates.values(), default=None),
            is_simulated=outputs.is_simulated,
            now=now,
            stale_days=notices.STALE_DATA.days,
            scripts=scripts,
            script_hashes=[_base64(hashlib.sha256(each.encode()).digest()) for each in scripts],
        )
    )


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(day=wording.day, base64=_base64)
    templates.policies["json.dumps_kwargs"] = {"default": str, "separators": (",", ":")}
    templates.tests["a"] = lambda block, kind: type(block).__name__ == kind
    return templates


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
