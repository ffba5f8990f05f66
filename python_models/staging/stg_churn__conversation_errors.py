import pandas as pd
import pyarrow as pa

from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    probe = dbt.ref("stg_churn__conversation_probe")

    warehouse = connect(session)
    error = warehouse.error_of(warehouse.read(probe).query_text.item())
    errors = pd.DataFrame({"message": [error] if error else []})
    return warehouse.write(errors, pa.schema({"message": pa.string()}))
