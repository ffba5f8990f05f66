from churnhouse import registry
from churnhouse.churn import drift
from churnhouse.churn.champion import Champion
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    sample = dbt.ref("int_churn__scoring_sample")
    stored = dbt.ref("int_churn__champion")

    warehouse = connect(session)
    rows = warehouse.read(stored)
    champion, usual = Champion.stored_in(rows), registry.table(rows, "profile")
    return warehouse.write(drift.measure(champion, usual, warehouse.read(sample)), drift.COLUMNS)
