"""Runs churnhouse as a user does: `dbt build`, and then a read of the scores."""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[1]


def build(folder: Path, settings: Mapping[str, object]) -> pd.Series:
    """The scores, with the build's peak memory in `attrs`."""
    command = [ROOT / ".venv/bin/dbt", "build", "--profiles-dir", "profiles", "--quiet"]
    command += ["--target-path", folder / "target", "--select", "+churn_scores"]
    process = subprocess.Popen(
        [*command, "--vars", json.dumps(settings, default=str)],
        cwd=ROOT,
        env=os.environ | {"CHURNHOUSE_DATABASE": str(folder / "warehouse.duckdb")},
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("dbt build failed")
    scores = pd.read_parquet(folder / "published/churn_scores.parquet").set_index("customer_id")
    scores.attrs["peak_gb"] = usage.ru_maxrss / 1e6
    return scores.churn_probability
