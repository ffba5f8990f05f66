"""Runs the real dbt project against a scratch database, as a user would."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb

ROOT = Path(__file__).parents[2]


@dataclass
class Run:
    succeeded: bool
    log: str
    statuses: dict  # The name of each model and test that dbt reached, with how it ended.


class Project:
    def __init__(self, folder, root=ROOT):
        self.folder, self.root = folder, root
        self.database = folder / "warehouse.duckdb"

    def dbt(self, *arguments, **settings):
        results = self.folder / "target" / "run_results.json"
        results.unlink(missing_ok=True)
        process = subprocess.run(
            [
                Path(sys.executable).with_name("dbt"),
                *arguments,
                *("--profiles-dir", "profiles", "--no-use-colors"),
                *("--target-path", self.folder / "target", "--log-path", self.folder / "logs"),
                *("--vars", json.dumps(settings, default=str)),
            ],
            cwd=self.root,
            env=os.environ | {"CHURNHOUSE_DATABASE": str(self.database)},
            capture_output=True,
            text=True,
            check=False,
        )
        nodes = json.loads(results.read_text())["results"] if results.exists() else []
        statuses = {node["unique_id"].split(".")[2]: node["status"] for node in nodes}
        return Run(process.returncode == 0, process.stdout + process.stderr, statuses)

    def build(self, select=None, **settings):
        run = self.dbt("build", *(["--select", select] if select else []), **settings)
        assert run.succeeded, run.log
        return run

    def refusal(self, select=None, **settings):
        """The log of a build that must fail."""
        run = self.dbt("build", *(["--select", select] if select else []), **settings)
        assert not run.succeeded, run.log
        return " ".join(run.log.split())

    def sql(self, query):
        with duckdb.connect(self.database) as connection:
            connection.execute("set search_path = 'main,main_churn_work'")
            return connection.execute(query).df()

    def parquet(self, name, frame):
        path = self.folder / f"{name}.parquet"
        frame.to_parquet(path, index=False)
        return path
