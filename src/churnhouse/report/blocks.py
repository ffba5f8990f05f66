"""What a page is made of. All text here is plain, and the template escapes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class Figure:
    value: str
    label: str


class Numeric(str):
    """The header of a column that is set to the right."""


@dataclass
class Bar:
    """A table's cell with a bar behind its number."""

    text: str
    share: float


@dataclass
class Download:
    label: str
    file_name: str
    content: bytes


@dataclass
class Table:
    title: str
    caption: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str | Bar]]
    is_wide: bool = False
    download: Download | None = None


@dataclass
class Chart:
    title: str
    caption: str
    figure: dict[str, Any]
    """For Plotly, which reads markup: see `charts.literal`."""
    is_wide: bool = False


@dataclass
class Text:
    title: str
    caption: str
    is_wide: bool = True


@dataclass
class Fold:
    """Detail that stays closed until it is asked for."""

    title: str
    blocks: Sequence["Block"]


Block = Figure | Table | Chart | Text | Fold
"""Figures go to the head of their section."""
