"""A Python model returns one table, so a study stacks its own, and SQL takes them apart again."""

import pandas as pd
import pyarrow as pa

from churnhouse.situation import Situation

LABELS = pa.schema({"table_name": pa.string(), "model_id": pa.string(), "as_of_date": pa.date32()})


def stacked_columns(*tables: pa.Schema) -> pa.Schema:
    return pa.unify_schemas([LABELS, *tables])


def stacked(study: str, tonight: Situation, **tables: pd.DataFrame) -> pd.DataFrame:
    name = f"{study}-{tonight.as_of_date:%Y%m%d}-{tonight.settings_digest[:8]}"
    return pd.DataFrame(
        row | {"table_name": table_name}
        for table_name, table in tables.items()
        for row in table.to_dict("records")
    ).assign(model_id=f"demo-{name}" if tonight.is_demo else name, as_of_date=tonight.as_of_date)
