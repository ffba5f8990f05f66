import pandas as pd

from churnhouse.churn import challenge
from churnhouse.churn.situation import Situation
from churnhouse.warehouse import Model, Session, Table, connect


def model(dbt: Model, session: Session) -> Table:
    situation = dbt.ref("int_churn__situation")
    plans = dbt.ref("int_churn__plan")
    models = dbt.ref("int_churn__known_models")
    features = dbt.ref("int_churn__training_features")
    tonights_sample = dbt.ref("int_churn__scoring_sample")

    warehouse = connect(session)
    plan, rows = warehouse.read(plans), pd.DataFrame()
    if plan.is_training_due.item():
        rows = challenge.challenge(
            Situation.of(warehouse.read(situation)),
            plan,
            warehouse.read(models),
            warehouse.read(features),
            warehouse.read(tonights_sample),
        )
    return warehouse.write(rows, challenge.COLUMNS)
