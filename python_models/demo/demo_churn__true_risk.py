from churnhouse.demo import company
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    settings = dbt.ref("stg_churn__settings")

    warehouse = connect(session)
    days = warehouse.read(settings).inactivity_days.item()
    return warehouse.write(company.simulate().true_risk(days), company.TRUE_RISK_COLUMNS)
