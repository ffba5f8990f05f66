"""The top of the call list, and what being on it has achieved."""

from collections.abc import Callable, Iterator
from typing import Any

from churnhouse.report import call_list, spreadsheet
from churnhouse.report.blocks import Bar, Block, Download, Figure, Numeric, Table, Text
from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import MISSING, amount, count, day, percent, round_amount, words

SHOWN_ROWS, DOWNLOADED_ROWS = 15, 5_000


def _text(value: Any) -> str:
    return "" if value is None else str(value)


# A header and a format for each of our columns. Any other is one of the user's.
COLUMNS: dict[str, tuple[str, Callable[[Any], str | Bar]]] = {
    "churn_probability": ("Chance of leaving", lambda share: Bar(percent(share), share or 0)),
    "revenue_at_risk": (Numeric("Revenue at risk"), amount),
    "top_reason": ("Why", _text),
    "last_seen_date": ("Last seen", day),
    "best_offer_id": ("Best offer", _text),
    "first_listed_date": ("Listed since", day),
}
UNSHOWN = ("customer_id", "list_rank", "risk_rank", "monthly_revenue", "as_of_date")

AT_RISK = "select sum(revenue_at_risk) as revenue from {churn_retention_list}"
RESULTS = "select * from {churn_retention_results} order by cohort_name desc limit 25"


def blocks(outputs: Outputs) -> Iterator[Block]:
    source, length = call_list.source(outputs), call_list.length(outputs)
    is_retention = source == call_list.RETENTION_LIST
    if length and is_retention:
        yield Figure(count(length), "customers on the call list")
        if revenue := outputs.query(AT_RISK)[0].revenue:
            yield Figure(round_amount(revenue), "of monthly revenue is expected to leave with them")
    if length:
        origin = "Held-out customers are not on it." if is_retention else "It is the high band."
        yield _top_of_list(outputs, length, origin)
    elif is_retention and call_list.SCORES in outputs.dates:
        yield Text("The call list is empty", "The status, under Data quality, may say why.")

    if results := outputs.query(RESULTS):
        yield _results(results)


def _top_of_list(outputs: Outputs, length: int, origin: str) -> Table:
    names, rows = call_list.read(outputs, DOWNLOADED_ROWS)
    shown = [dict(zip(names, row, strict=True)) for row in rows[:SHOWN_ROWS]]
    own = [name for name in names if name not in (*COLUMNS, *UNSHOWN)]
    columns = {"customer_id": ("Customer", _text)} | {name: (words(name), _text) for name in own}
    filled = {
        name: column
        for name, column in (columns | COLUMNS).items()
        if any(row.get(name) is not None for row in shown)
    }

    caption = f"The first {len(shown)} of {count(length)}, the most urgent first. {origin}"
    label = f"Download all {count(length)} as CSV"
    if length > len(rows):
        label = f"Download the first {count(len(rows))} as CSV"
        caption += " For the whole list, run: churnhouse report --csv calls.csv"
    prefix = "simulated-" if outputs.is_simulated else ""
    file_name = f"{prefix}call-list-{shown[0]['as_of_date']}.csv"
    return Table(
        "The call list",
        caption,
        [header for header, _ in filled.values()],
        [[form(row[name]) for name, (_, form) in filled.items()] for row in shown],
        is_wide=True,
        download=Download(label, file_name, spreadsheet.to_csv(names, rows)),
    )


def _results(results: list[Row]) -> Table:
    return Table(
        "What being listed achieved",
        "Listed customers beside those who were held out at random, whether or not anyone "
        "reached them. Only those whose outcome is known are counted. The reduction is in "
        "percentage points, with its 95% interval.",
        [
            *("Cohort", Numeric("Listed"), Numeric("Held out")),
            *(Numeric("Listed who left"), Numeric("Held out who left")),
            *(Numeric("Reduction"), "Verdict"),
        ],
        [
            [
                *(_text(row.cohort_name), count(row.listed_count), count(row.held_out_count)),
                *(percent(row.listed_churn_rate, 1), percent(row.held_out_churn_rate, 1)),
                *(_reduction(row), _verdict(row)),
            ]
            for row in results
        ],
        is_wide=True,
    )


def _verdict(row: Row) -> str:
    doubt = ", but an outage may have spoiled it" if vars(row).get("has_outage") else ""
    return words(_text(row.verdict)) + doubt


def _reduction(row: Row) -> str:
    """Never without its interval, since alone it would read as a finding."""
    values = row.churn_reduction, row.churn_reduction_low, row.churn_reduction_high
    if None in values:
        return MISSING
    return "{:.1f} ({:.1f} to {:.1f})".format(*(100 * value for value in values))
