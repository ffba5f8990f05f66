"""Folds of whole customers, since one customer's rows on nearby dates give each other away."""

import numpy as np
import pandas as pd

from churnhouse.churn.examples import Examples
from churnhouse.learning.arrays import Positions


def deal(examples: Examples, fold_count: int = 10) -> Positions:
    """Each row's fold. Customers are dealt like cards, so each fold gets its share of churners."""
    shares = pd.Series(examples.has_churned).groupby(examples.customer_numbers).mean()
    folds = (shares.rank(method="first").astype(int) - 1) % fold_count
    return np.asarray(folds[examples.customer_numbers])
