"""What `churnhouse init` writes, says and refuses. test_install.py builds what it makes."""

import re
from pathlib import Path

import duckdb
import jinja2
import pytest
import yaml
from project import ROOT

from churnhouse import cli
from churnhouse.scaffold import events, package

ROWS = "customer_id,event_at\nann,2025-01-01\n"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("events.csv").write_text(ROWS)


def init(*arguments):
    cli.main(["init", "made", *arguments])
    return yaml.safe_load(Path("made/dbt_project.yml").read_text())["vars"]


def files_read(settings):
    """As dbt and then DuckDB take the setting."""
    pattern = jinja2.Template(settings["churn_events"]).render()
    return sorted(Path(name) for [name] in duckdb.execute("from glob(?)", [pattern]).fetchall())


@pytest.mark.parametrize(
    "name", ["a b", 'it\'s "so"', "{{ a }}", "{# a", "[ab]", "*", "?", "a\\b", "$a: #é😀"]
)
def test_an_awkward_path_names_that_file_and_no_other(name, tmp_path):
    for stem in [name, "a"]:
        Path(f"{stem}.csv").write_text(ROWS)
    assert files_read(init("--events", f"{name}.csv")) == [tmp_path / f"{name}.csv"]


def test_a_relative_glob_stays_a_glob_while_the_folder_above_it_does_not(tmp_path, monkeypatch):
    paths = [tmp_path / name for name in ["[a]/1.csv", "[a]/2.csv", "a/3.csv", "[a]/work/4.csv"]]
    for path in paths:
        path.parent.mkdir(exist_ok=True)
        path.write_text(ROWS)
    monkeypatch.chdir("[a]/work")
    assert files_read(init("--events", "../*.csv")) == paths[:2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "There is no file .*absent.csv"),
        (["absent/*.csv"], "There is no file"),
        (["."], "is a folder"),
        (["book.xlsx"], "Save a workbook as CSV"),
        (["events.csv", "more.csv"], "one glob in quotes"),
        (["events.csv", "--events", "events.csv"], "one glob in quotes"),
    ],
)
def test_unusable_events_are_refused_before_anything_is_written(arguments, message):
    Path("book.xlsx").touch()
    with pytest.raises(SystemExit, match=message):
        init("--events", *arguments)
    assert not Path("made").exists()


@pytest.mark.parametrize(
    "name", ["dbt_project.yml", "profiles.yml", "packages.yml", "models/weekend_features.sql"]
)
def test_a_file_in_the_way_stops_everything(name):
    path = Path("made", name)
    path.parent.mkdir(parents=True)
    path.write_text("mine")
    with pytest.raises(SystemExit, match=f"already has {name}"):
        init("--events", "events.csv")
    assert [each.read_text() for each in Path("made").rglob("*") if each.is_file()] == ["mine"]


def test_a_folder_with_other_files_keeps_them():
    Path("made").mkdir()
    Path("made/.gitignore").write_text("mine")
    init("--events", "events.csv")
    assert Path("made/.gitignore").read_text() == "mine"


@pytest.mark.parametrize(
    ("header", "options", "advice"),
    [
        ("user,ts", [], r"no column customer_id or event_at \(they have user, ts\)"),
        ("user,event_at", ["--column", "customer_id=usr"], "no column usr"),
        (
            "Customer ID,event_at,price",
            [],
            "not be used: price.\nIf one is the event_name or amount",
        ),
        ("user,Event-At", ["--column", "customer_id=user"], None),
        ("Weekly export,\n,\ncustomer_id,event_at", [], None),
        ("user_id,timestamp", ["--format", "segment"], None),
    ],
)
def test_other_column_names_are_pointed_out(header, options, advice, capsys):
    Path("theirs.csv").write_text(header + "\n")
    init("--events", "theirs.csv", *options)
    said = capsys.readouterr().out
    assert re.search(advice, said) if advice else "churn_columns" not in said


def test_a_file_that_cannot_be_read_is_left_for_the_build_to_explain():
    Path("cut.jsonl").write_text('{"customer_id": ')
    assert init("--events", "cut.jsonl")["churn_columns"] == {"events": {}}


def test_every_setting_that_is_shown_exists_and_can_be_uncommented():
    init("--events", "events.csv")
    text = re.sub(r"# (\w+: )", r"\1", Path("made/dbt_project.yml").read_text())
    settings = yaml.safe_load(text)["vars"]
    known = re.findall(r"'(\w+)': ", (ROOT / "macros/settings/setting.sql").read_text())
    assert set(settings) <= {f"churn_{name}" for name in known}
    assert "churn_feature_models" in settings

    macro = (ROOT / "macros/inputs/input_columns.sql").read_text()
    assert list(settings["churn_columns"]["events"]) == events.REQUIRED + events.OPTIONAL
    assert f"'required': {events.REQUIRED}" in macro
    assert f"'optional': {events.OPTIONAL}" in macro


def test_packages_yml_survives_a_library_in_an_awkward_folder(monkeypatch):
    monkeypatch.setattr(package, "folder", lambda: Path('/a "b" {{ c }}'))
    [entry] = yaml.safe_load(package.packages_yml())["packages"]
    assert jinja2.Template(entry["local"]).render() == '/a "b" {{ c }}'
