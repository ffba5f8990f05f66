from churnhouse import registry
from churnhouse.churn import habits
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    stored = dbt.ref("int_churn__champion")

    warehouse = connect(session)
    return warehouse.write(registry.table(warehouse.read(stored), "period_counts"), habits.COLUMNS)
