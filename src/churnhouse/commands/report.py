"""Write the outputs as one HTML page. Other options, such as --target, go to dbt."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--output", type=Path, default=Path("report.html"), help="the page (report.html)"
    )
    parser.add_argument("--csv", type=Path, help="also write the whole call list to this file")
    parser.add_argument("--published", type=Path, help="a folder of the outputs' Parquet files")


def run(options: Namespace, dbt_options: list[str]) -> None:
    from churnhouse.report import call_list, notices, page, sources, spreadsheet
    from churnhouse.report.outputs import ReportError

    now = datetime.now(UTC)
    try:
        with sources.find(options.published, dbt_options) as outputs:
            print(f"Reading {outputs.place}")
            for notice in notices.find(outputs, now):
                print(notice.headline, notice.detail, file=sys.stderr)
            _write(options.output, page.render(outputs, now).encode())
            if options.csv:
                names, rows = call_list.read(outputs)
                if not names:
                    raise ReportError(f"There is no call list in {outputs.place}, so no CSV.")
                _write(options.csv, spreadsheet.to_csv(names, rows))
    except (ReportError, OSError) as error:
        sys.exit(str(error))


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    print(f"Wrote {path}")
