"""Finds the outputs: in published Parquet files, or in the warehouse of a dbt profile."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from churnhouse.report.outputs import TABLES, Outputs, ReportError, Result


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
        "in the project's folder, or name the outputs with --published or --project-dir."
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
    database, schema = _location(parsed.result)
    # Parsing leaves the profile's adapter ready. `dbt show` would log in again for each query.
    adapter: Any
    [adapter] = FACTORY.adapters.values()
    try:
        with adapter.connection_named("report"):
            found = adapter.list_relations(database, schema)
            relations = {each.identifier.lower(): str(each) for each in found}
            place = f"schema {schema} of dbt's target {adapter.config.target_name}"
            yield Outputs(place, {n: relations[n] for n in TABLES if n in relations}, execute)
    except DbtBaseException as error:
        raise ReportError(f"Cannot read schema {schema}. {error}") from error
    finally:
        adapter.cleanup_connections()


def _location(manifest: Any) -> tuple[str | None, str]:
    """The outputs' database and schema, by whatever rule the project names its schemas."""
    key = "model.churnhouse.churn_data_quality"
    if node := manifest.nodes.get(key) or next(iter(manifest.disabled.get(key, [])), None):
        return node.database, node.schema
    raise ReportError("This dbt project lacks churnhouse. Name yours with --project-dir.")


def _result(cursor: Any) -> Result:
    return [column[0] for column in cursor.description], cursor.fetchall()
