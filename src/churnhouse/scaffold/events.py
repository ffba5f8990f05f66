"""A first look at a user's event files. The build reads them in full, and has the last word."""

import os
import re
from pathlib import Path

REQUIRED = ["customer_id", "event_at"]
OPTIONAL = ["event_name", "amount", "event_id", "anonymous_id", "loaded_at"]
CSV = "read_csv($path, header = true, all_varchar = true)"
READERS = {
    "csv|tsv|txt": CSV,
    "json|jsonl|ndjson": "read_json($path)",
    "parquet|pq": "read_parquet($path)",
}


class UnusableEventsError(ValueError):
    pass


def find(given: str) -> str:
    """A path or glob as the value of churn_events, which means the same from any folder."""
    path = Path(given).expanduser()
    if path.is_dir():
        raise UnusableEventsError(f"{given} is a folder. Name its files, as in '{path}/*.csv'.")
    if path.exists():
        pattern = _literal(os.path.normpath(path.absolute()))
    else:
        pattern = os.path.normpath(_literal(str(Path.cwd())) / Path(_literal(str(path), "{")))
    if not _query("from glob($path) limit 1", pattern):
        raise UnusableEventsError(f"There is no file {path.absolute()}.")
    if not _reader(pattern):
        raise UnusableEventsError(
            f"{given} must end in .csv, .tsv, .parquet or .jsonl. Save a workbook as CSV."
        )
    return pattern


def column_names(pattern: str, mapped: dict[str, str]) -> list[str]:
    """Those of the first file. Empty if it cannot be read, which the build explains better."""
    import duckdb

    [[first]] = _query("from glob($path) order by all limit 1", pattern)
    reader, path = _reader(pattern), _literal(first)
    try:
        names = [name for name, *_ in _query(f"describe from {reader}", path)]
        below = _query(f"from {reader} limit 20", path) if reader == CSV else []
    except duckdb.Error:
        return []
    # As in the build, the header may stand below a title.
    rows = [names, *([cell for cell in row if cell] for row in below)]
    return next((row for row in rows if "customer_id" in match(row, mapped)), names)


def match(names: list[str], mapped: dict[str, str]) -> dict[str, str]:
    """The file's column for each standard one that the build will find."""
    by_key = {_key(name): name for name in names}
    wanted = {standard: mapped.get(standard, standard) for standard in REQUIRED + OPTIONAL}
    return {
        standard: by_key[key]
        for standard, name in wanted.items()
        for key in (_key(name.partition(".")[0]), _key(name))
        if key in by_key
    }


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def _literal(text: str, special: str = "*?[{") -> str:
    """In brackets, a character means nothing to a glob, and a brace nothing to Jinja."""
    return "".join(f"[{each}]" if each in special else each for each in text)


def _reader(pattern: str) -> str | None:
    for endings, reader in READERS.items():
        if re.search(rf"\.({endings})(\.gz)?$", pattern, re.IGNORECASE):
            return reader
    return None


def _query(query: str, path: str) -> list[tuple[str, ...]]:
    import duckdb

    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        return connection.execute(query, {"path": path}).fetchall()
