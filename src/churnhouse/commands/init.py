"""Make a dbt project in which `dbt build` scores your events."""

import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from churnhouse.scaffold import events, package, project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to make it")
    parser.add_argument(
        "--events",
        required=True,
        action="append",
        metavar="FILE",
        help="CSV, Parquet or JSON Lines, or a glob in quotes",
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="OURS=YOURS",
        help="your name for a column, such as customer_id=user_id; repeat it for each",
    )
    parser.add_argument(
        "--format",
        default="table",
        choices=["table", *package.vendors()],
        help="the tool that exported the events",
    )


def run(options: Namespace, extra_arguments: list[str]) -> None:
    # A glob that the shell has expanded would otherwise lose all its files but the first.
    if extras := extra_arguments + options.events[1:]:
        sys.exit(
            f"churnhouse init did not expect {extras[0]}. "
            "For several files, give one glob in quotes: --events 'exports/*.csv'"
        )
    folder, columns = options.folder.expanduser(), dict(options.column)
    try:
        pattern = events.find(options.events[0])
        project.write(folder, project.settings_yml(pattern, options.format, columns))
    except (events.UnusableEventsError, OSError) as error:
        sys.exit(str(error))

    settings = folder / "dbt_project.yml"
    print(f"Made a project that reads {pattern}. Its settings are in {settings}.")
    if options.format == "table" and (names := events.column_names(pattern, columns)):
        print(_advice(names, columns), end="")
    print(f"\nTo write the scores to published/, run:\n\n    cd {shlex.quote(str(folder))}")
    print("    dbt build")


def _column(text: str) -> tuple[str, str]:
    ours, _, yours = text.partition("=")
    known = events.REQUIRED + events.OPTIONAL
    if ours not in known or not yours:
        raise ArgumentTypeError(f"{text!r} must be one of {', '.join(known)}, then =your_column")
    return ours, yours


def _advice(names: list[str], columns: dict[str, str]) -> str:
    """Nothing is guessed: the wrong id or time would give scores that look right."""
    found = events.match(names, columns)
    unused = ", ".join(name for name in names if name not in found.values())
    needed = dict.fromkeys([*events.REQUIRED, *columns])
    if missing := [columns.get(name, name) for name in needed if name not in found]:
        return (
            f"\nThe events have no column {' or '.join(missing)} (they have {', '.join(names)}).\n"
            "Before you build, name yours under churn_columns in those settings, or set "
            "churn_events_format for an analytics tool's export.\n"
        )
    if unused and (absent := [name for name in ("event_name", "amount") if name not in found]):
        return (
            f"\nThese columns will not be used: {unused}.\n"
            f"If one is the {' or '.join(absent)}, name it under churn_columns in those settings.\n"
        )
    return ""
