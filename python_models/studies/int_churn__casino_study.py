from churnhouse.situation import Situation
from churnhouse.studies import casino
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    situation = dbt.ref("int_churn__situation")
    features = dbt.ref("int_churn__training_features")

    warehouse = connect(session)
    results = casino.study(warehouse.read(features), Situation.of(warehouse.read(situation)))
    return warehouse.write(results, casino.COLUMNS)
