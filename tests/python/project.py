"""Runs the real dbt project against a scratch database, as a user would."""

import json
import multiprocessing
import os
import re
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import duckdb

ROOT = Path(__file__).parents[2]
DOCUMENTED_FEATURE = re.search("```sql\n(.*?)```", (ROOT / "docs/features.md").read_text(), re.S)[1]

# Each command gets a process of its own, forked from one that has done the slow start.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    ["churnhouse.churn.challenge", "torch", "xgboost", "dbt.adapters.duckdb", "warmed"]
)
os.environ["PYTHONPATH"] = os.pathsep.join([str(Path(__file__).parent), *sys.path])


def run_dbt(arguments, database, log):
    from dbt.cli.main import cli

    # With relative paths, a copy of the folder can use the parsed project that is in it.
    os.chdir(database.parent)
    os.environ["CHURNHOUSE_DATABASE"] = database.name
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    cli(arguments)


@dataclass
class Run:
    succeeded: bool
    log: str
    statuses: dict  # The name of each model and test that dbt reached, with how it ended.


class Project:
    def __init__(self, folder, root=ROOT):
        self.folder, self.root = folder, root
        self.builds_value = False  # It would double the time of every test that is about churn.
        self.database, self.log = folder / "warehouse.duckdb", folder / "output.log"

    def start(self, *arguments, **settings):
        skipped = arguments[0] == "build" and not self.builds_value
        arguments = [
            *arguments,
            *(["--exclude", "int_churn__value_situation+"] if skipped else []),
            *("--project-dir", str(self.root), "--profiles-dir", f"{self.root}/profiles"),
            *("--no-use-colors", "--log-level-file", "none"),
            *("--target-path", f"{self.folder}/target", "--log-path", f"{self.folder}/logs"),
            *("--vars", json.dumps(settings, default=str).replace(f"{self.folder}/", "")),
        ]
        self.log.write_text("")
        process = PROCESSES.Process(target=run_dbt, args=(arguments, self.database, self.log))
        process.start()
        return process

    def dbt(self, *arguments, **settings):
        results = self.folder / "target" / "run_results.json"
        results.unlink(missing_ok=True)
        process = self.start(*arguments, **settings)
        process.join()
        nodes = json.loads(results.read_text())["results"] if results.exists() else []
        statuses = {node["unique_id"].split(".")[2]: node["status"] for node in nodes}
        return Run(process.exitcode == 0, self.log.read_text(), statuses)

    def build(self, select=None, **settings):
        run = self.dbt("build", *(["--select", select] if select else []), **settings)
        assert run.succeeded, run.log
        return run

    def refusal(self, select=None, **settings):
        """The log of a build that must fail."""
        run = self.dbt("build", *(["--select", select] if select else []), **settings)
        assert not run.succeeded, run.log
        return " ".join(run.log.split())

    def kill_build(self, stage, **settings):
        """Send SIGKILL as soon as the log mentions a stage."""
        process = self.start("build", **settings)
        while process.is_alive() and stage not in self.log.read_text():
            time.sleep(0.005)
        process.kill()
        process.join()
        assert stage in self.log.read_text()

    def connect(self):
        connection = duckdb.connect(self.database, config={"autoinstall_known_extensions": False})
        connection.execute("set search_path = 'main,main_churn_work'")
        return connection.execute(f"set file_search_path = '{self.folder}'")

    def sql(self, query):
        with self.connect() as connection:
            return connection.execute(query).df()

    def table(self, name):
        """A whole table in an order that does not depend on how it was built."""
        return self.sql(f"from {name} order by all")

    def published(self, name):
        return duckdb.sql(f"from '{self.folder}/published/{name}.parquet' order by all").df()

    def copy_to(self, folder):
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)
        return self._moved(folder, self.root)

    def with_files(self, files):
        """The same database under a copy of the project to which a user has added files."""
        root = self.folder / "checkout"
        for name in ["macros", "models", "profiles", "python_models", "tests/singular"]:
            shutil.copytree(ROOT / name, root / name, dirs_exist_ok=True)
        shutil.copy(ROOT / "dbt_project.yml", root)
        for path, text in files.items():
            (root / path).write_text(text)
        return self._moved(self.folder, root)

    def _moved(self, folder, root):
        moved = Project(folder, root)
        moved.builds_value = self.builds_value
        return moved

    def status(self, subject):
        return self.published("churn_status").set_index("subject_name").loc[subject]

    def parquet(self, name, frame):
        path = self.folder / f"{name}.parquet"
        frame.to_parquet(path, index=False)
        return path
