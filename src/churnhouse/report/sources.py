"""Finds the outputs: in published Parquet files, or in the warehouse of a dbt profile."""

import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from churnhouse.report.outputs import TABLES, Outputs, ReportError, Result

NEIGHBOUR = "churn_data_quality"
"""A table that is no model, as churn_status is not, lies beside this one."""


def find(folder: Path | None, dbt_options: list[str]) -> AbstractContextManager[Outputs]:
    """Files come first, since a connection to DuckDB's database would lock a build out."""
    if folder and dbt_options:
        raise ReportError(f"--published reads files without dbt. Leave out {dbt_options[0]}.")
    if folder:
        return in_folder(folder)
    if dbt_options or "DBT_TARGET" in os.environ:
        return through_dbt(dbt_options)

    folder = Path(os.getenv("CHURNHOUSE_DATABASE", "")).parent / "published"
    if folder.is_dir():
        return in_folder(folder)
    if Path("dbt_project.yml").exists() or "DBT_PROJECT_DIR" in os.environ:
        return through_dbt([], f"There is no {folder.resolve()}, which `dbt build` would write. ")
    raise ReportError(
        f"Nothing is built: there is no {folder.resolve()}. Run `dbt build` first, and then this "
        "in the project's folder, or name the folder of outputs with --published."
    )


@contextmanager
def in_folder(folder: Path) -> Iterator[Outputs]:
    def execute(sql: str) -> Result:
        return _result(connection.execute(sql))

    paths = {name: folder / f"{name}.parquet" for name in TABLES}
    present = {name: path for name, path in paths.items() if path.exists()}
    try:
        with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
            for name, path in present.items():
                connection.read_parquet(str(path), hive_partitioning=False).create_view(name)
            yield Outputs(str(folder.resolve()), {name: name for name in present}, execute)
    except duckdb.Error as error:
        raise ReportError(f"Cannot read {folder}. Run `dbt build` again. {error}") from error


@contextmanager
def through_dbt(options: list[str], preamble: str = "") -> Iterator[Outputs]:
    from dbt.adapters.factory import FACTORY
    from dbt.cli.main import dbtRunner
    from dbt_common.exceptions import DbtBaseException

    def execute(sql: str) -> Result:
        with adapter.connections.exception_handler(sql):
            return _result(adapter.connections.add_select_query(sql)[1])

    parsed = dbtRunner().invoke(["parse", "--log-level", "none", "--no-write-json", *options])
    if not parsed.success:
        raise ReportError(f"{preamble}dbt could not load the project. {parsed.exception}")
    addresses = _addresses(parsed.result)
    # Parsing leaves the profile's adapter ready. `dbt show` would log in again for each query.
    adapter: Any
    [adapter] = FACTORY.adapters.values()
    place = f"schema {addresses[NEIGHBOUR][1]} of dbt's target {adapter.config.target_name}"
    try:
        with adapter.connection_named("report"):
            found = {name: adapter.get_relation(*address) for name, address in addresses.items()}
            yield Outputs(place, {name: str(each) for name, each in found.items() if each}, execute)
    except DbtBaseException as error:
        raise ReportError(f"Cannot read {place}. {error}") from error
    finally:
        adapter.cleanup_connections()


def _addresses(manifest: Any) -> dict[str, tuple[str | None, str, str]]:
    """Each table's database, schema and name, by whatever rules the project names its models."""
    disabled = {key: nodes[0] for key, nodes in manifest.disabled.items()}
    nodes = {name: (disabled | manifest.nodes).get(f"model.churnhouse.{name}") for name in TABLES}
    if not (neighbour := nodes[NEIGHBOUR]):
        raise ReportError("This dbt project lacks churnhouse. Name yours with --project-dir.")
    return {
        name: (node.database, node.schema, node.alias)
        if node
        else (neighbour.database, neighbour.schema, _named_like(neighbour.alias, name))
        for name, node in nodes.items()
    }


def _named_like(alias: str, name: str) -> str:
    """As the macro `output_relation` names it."""
    renamed, count = re.subn(NEIGHBOUR, name, alias, flags=re.IGNORECASE)
    return renamed if count else name


def _result(cursor: Any) -> Result:
    return [column[0] for column in cursor.description], cursor.fetchall()
