"""A Python model returns one table, so a study stacks its own, and SQL takes them apart again."""

import pandas as pd
import pyarrow as pa

from churnhouse.situation import Situation

LABELS = pa.schema({"table_name": pa.string(), "model_id": pa.string(), "as_of_date": pa.date32()})


def stacked_columns(*tables: pa.Schema) -> pa.Schema:
    return pa.unify_schemas([LABELS, *tables])


def stacked(study: str, tonight: Situation, **tables: pd.DataFrame) -> pd.DataFrame:
    name = f"{study}-{tonight.as_of_date:%Y%m%d}-{tonight.settings_digest[:8]}"
    # As objects, so that the gaps in each other table's rows change no column's type.
    rows = pd.concat(table.astype(object).assign(table_name=key) for key, table in tables.items())
    return rows.assign(
        model_id=f"demo-{name}" if tonight.is_demo else name, as_of_date=tonight.as_of_date
    )
