from churnhouse.churn import schedule
from churnhouse.churn.situation import Situation
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    situation = dbt.ref("int_churn__situation")
    stored = dbt.ref("int_churn__stored_models")

    warehouse = connect(session)
    plan = schedule.plan(Situation.of(warehouse.read(situation)), warehouse.read(stored))
    return warehouse.write(plan, schedule.COLUMNS)
