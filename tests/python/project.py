"""Runs the real dbt project against a scratch database, as a user would."""

import json
import os
import shutil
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

    def start(self, *arguments, **settings):
        return subprocess.Popen(
            [
                Path(sys.executable).with_name("dbt"),
                *arguments,
                *("--profiles-dir", "profiles", "--no-use-colors"),
                *("--target-path", self.folder / "target", "--log-path", self.folder / "logs"),
                *("--vars", json.dumps(settings, default=str)),
            ],
            cwd=self.root,
            env=os.environ | {"CHURNHOUSE_DATABASE": str(self.database)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def dbt(self, *arguments, **settings):
        results = self.folder / "target" / "run_results.json"
        results.unlink(missing_ok=True)
        process = self.start(*arguments, **settings)
        log = process.communicate()[0]
        nodes = json.loads(results.read_text())["results"] if results.exists() else []
        statuses = {node["unique_id"].split(".")[2]: node["status"] for node in nodes}
        return Run(process.returncode == 0, log, statuses)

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

    def table(self, name):
        """A whole table in an order that does not depend on how it was built."""
        return self.sql(f"from {name} order by all")

    def published(self, name):
        return duckdb.sql(f"from '{self.folder}/published/{name}.parquet' order by all").df()

    def copy_to(self, folder):
        shutil.copytree(self.folder, folder, dirs_exist_ok=True, ignore=lambda *_: ["target"])
        return Project(folder, self.root)

    def with_files(self, files):
        """The same database under a copy of the project to which a user has added files."""
        root = self.folder / "checkout"
        for name in ["macros", "models", "profiles", "python_models", "tests/singular"]:
            shutil.copytree(ROOT / name, root / name, dirs_exist_ok=True)
        shutil.copy(ROOT / "dbt_project.yml", root)
        for path, text in files.items():
            (root / path).write_text(text)
        return Project(self.folder, root)

    def parquet(self, name, frame):
        path = self.folder / f"{name}.parquet"
        frame.to_parquet(path, index=False)
        return path
