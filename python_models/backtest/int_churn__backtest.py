from churnhouse.churn import backtest
from churnhouse.situation import Situation
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    features = dbt.ref("int_churn__training_features")
    splits = dbt.ref("int_churn__date_splits")
    revenues = dbt.ref("int_churn__backtest_revenues")
    situation = dbt.ref("int_churn__situation")

    warehouse = connect(session)
    rows, dates, money, tonight = map(warehouse.read, (features, splits, revenues, situation))
    figures = backtest.backtest(rows, dates, money, Situation.of(tonight))
    return warehouse.write(figures, backtest.COLUMNS)
