from churnhouse.situation import Situation
from churnhouse.studies import period_counts
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    situation = dbt.ref("int_churn__situation")
    features = dbt.ref("int_churn__period_study_features")

    warehouse = connect(session)
    results = period_counts.study(warehouse.read(features), Situation.of(warehouse.read(situation)))
    return warehouse.write(results, period_counts.COLUMNS)
