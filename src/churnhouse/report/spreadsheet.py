"""CSV in which a spreadsheet takes text for text."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

# Where the list separator is a semicolon, a spreadsheet starts a cell there, despite the quotes.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")
# Ids that would lose their zeros or last digits, or become a power of ten or a date.
NUMBER_LIKE = re.compile(r"0\d+|\d{12,}|\d+e[-+]?\d+|\d+[-/]\d+", re.IGNORECASE)


def to_csv(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in [names, *rows])
    # Without the byte order mark, Excel does not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return f"'{value}" if NUMBER_LIKE.fullmatch(value) else FORMULA.sub(r"\1'", value)
