"""How far a mean over folds or dates can be trusted."""

import numpy as np
import pandas as pd
from scipy import stats


def margin(values: pd.Series) -> float:
    """Half the width of Student's 95% interval for the mean. One value has none."""
    if len(values) < 2:
        return np.nan
    return float(stats.t.ppf(0.975, len(values) - 1) * values.sem())


def compared(name: str, values: pd.Series, reference: pd.Series) -> dict[str, float]:
    """Gains are paired by the index, so that a hard fold or month does not widen their margin."""
    gains = values - reference
    return {
        name: values.mean(),
        f"{name}_deviation": values.std(),
        f"{name}_margin": margin(values),
        f"{name}_gain": gains.mean(),
        f"{name}_gain_margin": margin(gains),
    }


def columns(name: str) -> list[str]:
    return [name + end for end in ("", "_deviation", "_margin", "_gain", "_gain_margin")]
