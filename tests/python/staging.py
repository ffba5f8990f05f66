"""Input files for tests of the staging layer, and builds of that layer alone."""

import csv
import json

STAGING = "+churn_data_quality +stg_churn__customer_attributes +stg_churn__to_score_attributes"


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def write_text(path, *lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def write_json_lines(path, records):
    return write_text(path, *map(json.dumps, records))


def rows(project, columns, table):
    """Sorted rows with every value as text, so that they read like the input."""
    frame = project.sql(f"select columns(*)::text from (select {columns} from {table})")
    values = frame.astype(object).where(frame.notna(), None)
    return sorted(values.itertuples(index=False, name=None), key=str)


def reasons(project, input_name):
    counts = project.sql(f"from churn_data_quality where input_name = '{input_name}'")
    return dict(zip(counts.reason, counts.row_count, strict=True))
