"""From a wheel, from git, and as a package in someone else's project."""

import json
import re
from zipfile import ZipFile

import duckdb
import pandas as pd
import pytest
import yaml
from installing import Venv, build_wheel, copy_checkout, git_url, write_files
from project import DOCUMENTED_FEATURE, PROCESSES, ROOT, Project, run_dbt
from simulated import COMPANY, events_before, night

from churnhouse import __version__
from churnhouse.demo import records

EVENTS = events_before(0)
ACTIVE = set(EVENTS.customer_id[(EVENTS.event_at >= night(-35)) & ~(EVENTS.amount < 0)])
AWKWARD = """Ann's "data" [1] {{ x }} {% é"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(copy_checkout(tmp_path_factory.mktemp("wheel") / "checkout"))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return git_url(copy_checkout(tmp_path_factory.mktemp("git") / "checkout"))


def published(folder, name):
    with (folder / "published" / f"{name}.parquet").open("rb") as file:
        return pd.read_parquet(file)


def test_the_library_the_dbt_package_the_wheel_and_the_changelog_state_one_version(wheel):
    assert yaml.safe_load((ROOT / "dbt_project.yml").read_text())["version"] == __version__
    assert wheel.name.startswith(f"churnhouse-{__version__}-")
    assert re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.M)[1] == __version__


def test_the_wheel_carries_every_file_that_dbt_reads(wheel):
    folders = ["analyses", "macros", "models", "python_models", "seeds", "snapshots", "tests"]
    needed = {
        f"churnhouse/dbt_package/{path.relative_to(ROOT)}"
        for folder in folders
        for path in (ROOT / folder).rglob("*")
        if path.suffix in [".sql", ".yml", ".md", ".csv", ".py"] and "python" not in path.parts[-2:]
    }
    assert len(needed) > 200
    assert not needed - set(ZipFile(wheel).namelist())


def test_from_a_wheel_init_and_dbt_build_give_scores_and_pip_upgrades_the_models(wheel, tmp_path):
    installed, home = Venv(tmp_path / "venv", wheel), tmp_path / AWKWARD
    home.mkdir()
    theirs = EVENTS.rename(columns={"customer_id": "User's id", "event_at": "ts"})
    theirs[::2].to_csv(home / "part 1.csv", index=False)
    theirs[1::2].to_csv(home / "part 2.csv", index=False)
    columns = ["--column", "customer_id=User's id", "--column", "event_at=ts"]
    installed.churnhouse("init", "churn", "--events", "part *.csv", *columns, cwd=home)

    made = home / "churn"
    assert (made / "dbt_packages/churnhouse").resolve().is_relative_to(installed.packages)
    assert "WARNING" not in installed.dbt("build", cwd=made)
    assert set(published(made, "churn_scores").customer_id) == ACTIVE
    assert (made / "churnhouse.duckdb").exists()

    installed.install("--upgrade", build_wheel(copy_checkout(tmp_path / "next", "9.0.0")))
    assert "version: 9.0.0" in (made / "dbt_packages/churnhouse/dbt_project.yml").read_text()


def test_from_git_a_scheduler_elsewhere_builds_scores_with_the_users_features(repository, tmp_path):
    installed, made = Venv(tmp_path / "venv", f"git+{repository}"), tmp_path / "churn"
    EVENTS.to_parquet(tmp_path / "events.parquet")
    installed.churnhouse("init", "churn", "--events", "events.parquet", cwd=tmp_path)

    with duckdb.connect(made / "churnhouse.duckdb") as connection:
        connection.register("tickets", records.support_tickets(COMPANY))
        connection.sql("create schema helpdesk; create table helpdesk.tickets as from tickets")
    settings = (made / "dbt_project.yml").read_text()
    named = settings.replace("# churn_feature_models: [", "churn_feature_models: [tickets, ")
    write_files(made, {"dbt_project.yml": named, "models/tickets.sql": DOCUMENTED_FEATURE})

    elsewhere = tmp_path / "scheduler"
    elsewhere.mkdir()
    folders = ["--project-dir", made, "--profiles-dir", made]
    installed.dbt("build", *folders, "--select", "+churn_feature_importance", cwd=elsewhere)
    features = set(published(made, "churn_feature_importance").feature_name)
    assert {"ticket_count_in_30_days", "weekend_share_in_90_days"} <= features
    assert not list(elsewhere.iterdir())


def test_an_editable_install_uses_the_checkouts_own_models(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    installed = Venv(tmp_path / "venv", "--editable", checkout)
    printed = yaml.safe_load(installed.churnhouse("package", cwd=tmp_path))
    assert printed == {"packages": [{"local": str(checkout)}]}


class Host(Project):
    def connect(self):
        """Without the usual search path, since a host names its schemas as it likes."""
        return duckdb.connect(self.database, config={"autoinstall_known_extensions": False})


def make_host(folder, package, settings, files=None, **entries):
    """A project whose models and macros have the names that ours have, or might have had."""
    ours = "".join(path.read_text() for path in ROOT.glob("macros/**/*.sql"))
    names = {
        name.split("__")[-1].removeprefix("churn_") for name in re.findall(r"macro (\w+)\(", ours)
    }
    hosts_macros = "".join(
        f"{{% macro {prefix}{name}() %}}the host's {name}{{% endmacro %}}\n"
        for name in sorted(names)
        for prefix in ["", "default__"]
    )
    project = {"name": "shop", "profile": "churnhouse", "vars": settings, **entries}
    project["flags"] = {"send_anonymous_usage_stats": False}
    write_files(
        folder,
        {
            "dbt_project.yml": json.dumps(project),
            "packages.yml": json.dumps({"packages": [package]}),
            "profiles/profiles.yml": (ROOT / "profiles/profiles.yml").read_text(),
            "macros/own.sql": hosts_macros,
            "macros/naming.sql": """
                {% macro generate_schema_name(name, node) %}{{ name or 'core' }}{% endmacro %}
                {% macro generate_alias_name(name, node) %}dev_{{ node.name }}{% endmacro %}""",
            "models/sources.yml": "sources: [{name: app, schema: main, tables: [{name: people}]}]",
            "models/stg_events.sql": "select * from 'events.parquet'",
            "models/sessions.sql": "select 1 as session_id",
            "models/customers.sql": "select 1 as customer_id",
            **(files or {}),
        },
    )
    host = Host(folder, folder)
    host.parquet("events", EVENTS)
    deps = PROCESSES.Process(target=run_dbt, args=(["deps"], host.database, host.log))
    deps.start()
    deps.join()
    assert deps.exitcode == 0, host.log.read_text()
    return host


def test_as_a_git_package_it_works_beside_a_hosts_own_names(repository, tmp_path):
    ours = {
        "churn_events": "{{ ref('stg_events') }}",
        "churn_customers": "source('app', 'people')",
        "churn_feature_models": ["own_features"],
        "churn_time_zone": "{{ env_var('NO_SUCH_VARIABLE', 'Asia/Tokyo') }}",
    }
    files = {
        "models/calls.sql": "select * from {{ ref('churn_scores') }}",
        "models/own_features.sql": """-- {{ churnhouse.setting('time_zone') }}
            {{ churnhouse.trailing_window(
                ref('stg_churn__events'), 'event_at', 9, {'n': 'count(*)'}
            ) }}""",
    }
    package = {"git": repository, "revision": "main"}
    host = make_host(tmp_path, package, {"churnhouse": ours, "churn_of_the_host": 1}, files)
    host.sql(f"create table people as select distinct customer_id from '{tmp_path}/events.parquet'")
    host.builds_value = True
    host.build()

    scores = host.table("core.dev_churn_scores")
    assert set(scores.customer_id) == set(host.table("core.dev_calls").customer_id) == ACTIVE
    assert set(host.published("churn_scores").customer_id) == ACTIVE
    assert host.table("core.dev_sessions").session_id.tolist() == [1]
    assert host.status("churn").state == host.status("value").state == "published"
    tables = host.sql("from information_schema.tables where table_schema <> 'main'").table_name
    assert tables.str.startswith("dev_").all()
    assert not tables.str.contains("demo").any()
    feature = (tmp_path / "target/compiled/shop/models/own_features.sql").read_text()
    assert "Asia/Tokyo" in feature
    assert "known_date" in feature

    (tmp_path / "events.parquet").unlink()
    host.refusal("+churn_scores")
    assert host.status("churn").message.startswith("stg_events")
    assert host.table("core.dev_churn_scores").equals(scores)


LOCAL, INPUT = {"local": str(ROOT)}, {"churn_events": "ref('stg_events')"}


def test_a_host_gets_the_demo_only_if_it_asks(tmp_path):
    host = make_host(tmp_path, LOCAL, {})
    assert "churnhouse has no input" in host.refusal()
    tables = host.sql("from information_schema.tables").table_name
    assert set(tables[tables.str.contains("churn")]) == {
        "dev_stg_churn__library",
        "dev_churn_status",
    }

    part = ["--select", "+raw_churn__customers", "--indirect-selection", "buildable"]
    assert host.dbt("build", *part, churn_demo="inactivity").succeeded
    assert len(host.table("churn_work.dev_raw_churn__customers"))


def test_a_package_of_another_version_than_the_library_is_refused(tmp_path):
    package = {"local": str(copy_checkout(tmp_path / "package", "9.0.0"))}
    run = make_host(tmp_path / "host", package, INPUT).dbt("build")
    assert f"is version 9.0.0, but its Python library is {__version__}" in run.log
    built = {name for name, status in run.statuses.items() if status == "success"}
    assert built == {"stg_events", "sessions", "customers", "churnhouse-on-run-end-0"}


def test_a_hosts_model_cannot_silently_stand_in_for_ours(tmp_path):
    files = {"models/churn_score_history.sql": "{{ config(schema='own') }} select 1 as a"}
    log = make_host(tmp_path, LOCAL, INPUT, files).refusal("+stg_churn__settings")
    assert "would read model.shop.churn_score_history in place of" in log


@pytest.mark.parametrize(
    ("key", "value"),
    [("+materialized", "table"), ("+full_refresh", True), ("+incremental_strategy", "append")],
)
def test_a_hosts_defaults_cannot_silently_erase_or_double_the_histories(tmp_path, key, value):
    host = make_host(tmp_path, LOCAL, INPUT, models={key: value})
    assert f"Move {key} under" in host.refusal("+stg_churn__settings")


def test_a_host_may_forbid_full_refreshes(tmp_path):
    make_host(tmp_path, LOCAL, INPUT, models={"+full_refresh": False}).build("+stg_churn__settings")
