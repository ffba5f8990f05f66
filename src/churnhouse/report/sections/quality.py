"""How the last build went, and what became of the rows."""

from collections import Counter
from collections.abc import Iterator

from churnhouse.report.blocks import Block, Numeric, Table, Text
from churnhouse.report.notices import subject
from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import count, day, percent, words

ROWS = "select * from {churn_data_quality} order by input_name, row_count desc, reason"
DRIFTED = """
    select distinct feature_name from {churn_feature_drift} as drift
    where is_large and as_of_date = (select max(as_of_date) from {churn_scores} as scores)
    order by feature_name
"""


def blocks(outputs: Outputs) -> Iterator[Block]:
    if outputs.status:
        yield _status(outputs.status)
    if rows := outputs.query(ROWS):
        yield _rows(rows)
    if drifted := outputs.query(DRIFTED):
        yield Text(
            "Inputs that have moved since the model was trained",
            ", ".join(row.feature_name for row in drifted) + ".",
        )


def _status(status: list[Row]) -> Table:
    began = max(row.checked_at for row in status)
    return Table(
        "The last build",
        f"It began on {day(began)}, {began:%H:%M} UTC.",
        ["Part", "State", "Up to", Numeric("Rows"), Numeric("Ids matched"), "Message"],
        [
            [
                f"{'Input' if row.subject_kind == 'input' else 'Output'}: {subject(row)}",
                words(row.state),
                day(row.last_date),
                count(row.row_count),
                "" if row.matched_id_share is None else percent(row.matched_id_share),
                row.message or "",
            ]
            for row in sorted(status, key=lambda row: row.subject_kind)
        ],
        is_wide=True,
    )


def _rows(rows: list[Row]) -> Table:
    read = Counter[str]()
    for row in rows:
        read[row.input_name] += row.row_count
    return Table(
        "What became of every row",
        f"As of {day(rows[0].as_of_date)}. A row is either kept, or dropped for a named reason.",
        ["Input", "Outcome", Numeric("Rows"), Numeric("Share"), Numeric("Unusable amounts")],
        [
            [
                words(row.input_name.removeprefix("churn_")),
                "Kept" if row.reason == "kept" else f"Dropped: {row.reason.replace('_', ' ')}",
                count(row.row_count),
                percent(row.row_count / read[row.input_name], 1),
                count(row.unusable_amount_count),
            ]
            for row in rows
        ],
        is_wide=True,
    )
