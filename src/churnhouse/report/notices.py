"""What a reader must know before acting on any figure."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import day, month, words

# The first two are the ages at which `dbt source freshness` warns.
STALE_BUILD, STALE_DATA = timedelta(hours=30), timedelta(days=3)
# From the first day of the last month of usage: that month, the next, and a month to load it.
STALE_USAGE = timedelta(days=92)

FAMILIES = {
    "churn": "churn scores",
    "text": "keywords",
    "value": "customer values",
    "drivers": "revenue drivers",
    "retention": "call list",
}


@dataclass
class Notice:
    headline: str
    detail: str
    is_alarm: bool = True


def find(outputs: Outputs, now: datetime) -> list[Notice]:
    found = [*_failures(outputs), *_mixed_dates(outputs)]
    if outputs.is_simulated:
        detail = "This is the demo. Its company, customers and figures are made up."
        return [Notice("Simulated data.", detail, is_alarm=False), *found]
    return [*found, *_staleness(outputs, now.replace(tzinfo=None))]


def subject(row: Row) -> str:
    name: str = row.subject_name
    return name.removeprefix("churn_") if row.subject_kind == "input" else FAMILIES.get(name, name)


def _failures(outputs: Outputs) -> Iterator[Notice]:
    if not outputs.status:
        yield Notice("The last build left no status.", "It may not have finished.")
    failed = [row for row in outputs.status if row.state == "failed"]
    if failed:
        effects = [_effect(row) for row in failed]
        cause = next((row.message for row in failed if row.message), None)
        yield Notice(
            "The last build failed.", " ".join(effects + [f"Cause: {cause}"] * bool(cause))
        )
    elif outputs.status and not outputs.dates:
        yield Notice("Nothing is published yet.", "Run a whole `dbt build`.")
    for row in outputs.status:
        if row.subject_kind == "outputs" and row.state == "published" and row.message:
            yield Notice(f"About the {subject(row)}:", row.message, is_alarm=False)


def _effect(row: Row) -> str:
    if row.subject_kind == "input":
        return f"{words(subject(row))} could not be used."
    shown = f"still as of {day(row.as_of_date)}" if row.as_of_date else "none to show"
    return f"{words(subject(row))}: {shown}."


def _mixed_dates(outputs: Outputs) -> Iterator[Notice]:
    """After a partial or killed build, or when an input is no longer given."""
    newest = max(outputs.dates.values(), default=None)
    for date in sorted(set(outputs.dates.values()) - {newest}):
        names = sorted(name for name, own in outputs.dates.items() if own == date)
        tables = ", ".join(name.removeprefix("churn_").replace("_", " ") for name in names)
        yield Notice(
            "Some figures are older than the rest.",
            f"These are as of {day(date)}, and not {day(newest)}: {tables}.",
        )


def _staleness(outputs: Outputs, now: datetime) -> Iterator[Notice]:
    published = max((row.published_at for row in outputs.status if row.published_at), default=None)
    if published and now - published > STALE_BUILD:
        detail = f"Nothing has been published since {day(published)}, {published:%H:%M} UTC."
        yield Notice("These figures are stale.", detail)

    scored = outputs.dates.get("churn_scores")
    if scored and now.date() - scored > STALE_DATA:
        yield Notice(
            f"The scores are {(now.date() - scored).days:,} days old.",
            f"They use nothing from {day(scored)} on. Customers may have left or come back since.",
        )
    for row in outputs.status:
        is_usage = row.subject_name == "churn_usage" and row.last_date
        if is_usage and now.date() - row.last_date > STALE_USAGE:
            yield Notice("The usage is old.", f"Its last month is {month(row.last_date)}.")
