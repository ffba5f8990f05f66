from churnhouse.demo import company
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    # The settings model refuses to run the demo in a database that holds real data.
    dbt.ref("stg_churn__settings")

    return connect(session).write(company.simulate().events, company.EVENT_COLUMNS)
