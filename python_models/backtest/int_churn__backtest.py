from churnhouse.churn import backtest
from churnhouse.situation import Situation
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    features = dbt.ref("int_churn__training_features")
    date_splits = dbt.ref("int_churn__date_splits")
    customer_splits = dbt.ref("int_churn__backtest_splits")
    revenues = dbt.ref("int_churn__backtest_revenues")
    situation = dbt.ref("int_churn__situation")

    warehouse = connect(session)
    figures = backtest.backtest(
        warehouse.read(features),
        warehouse.read(date_splits),
        warehouse.read(customer_splits),
        warehouse.read(revenues),
        Situation.of(warehouse.read(situation)),
    )
    return warehouse.write(figures, backtest.COLUMNS)
