from churnhouse.churn import challenge
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    stored = dbt.ref("int_churn__stored_models")

    warehouse = connect(session)
    return warehouse.write(challenge.known_models(warehouse.read(stored)), challenge.KNOWN_COLUMNS)
