"""What a BI tool and dbt's docs site are told about the outputs."""

import json
import re
import shutil

import pytest
import yaml
from project import ROOT, Project


def manifest(project):
    return json.loads((project.folder / "target/manifest.json").read_text())


def test_every_output_and_column_is_described_in_the_warehouse(demo):
    outputs = {path.stem for path in (demo.folder / "published").iterdir()}
    for catalog in ["duckdb_tables()", "duckdb_columns()"]:
        rows = demo.sql(f"from {catalog} where table_name in {tuple(outputs)}")
        assert set(rows.table_name) == outputs
        assert (rows.comment.str.len() > 3).all()
    comments = rows.set_index(["table_name", "column_name"]).comment
    assert "the customer's risk" in comments["churn_retention_list", "top_reason"]


def test_every_output_is_in_an_exposure(demo):
    exposures = manifest(demo)["exposures"].values()
    exposed = {node.split(".")[-1] for each in exposures for node in each["depends_on"]["nodes"]}
    assert exposed == {path.stem for path in (demo.folder / "published").iterdir()}


def test_the_docs_site_has_a_catalog_and_an_overview_whose_links_lead_somewhere(demo, tmp_path):
    project = demo.copy_to(tmp_path)
    run = project.dbt("docs", "generate")
    assert run.succeeded, run.log
    catalog = json.loads((project.folder / "target/catalog.json").read_text())
    assert "list_rank" in catalog["nodes"]["model.churnhouse.churn_retention_list"]["columns"]

    parsed = manifest(project)
    overview = parsed["docs"]["doc.churnhouse.__churnhouse__"]["block_contents"]
    linked = set(re.findall(r"[a-z]*_?churn_\w+", overview))
    assert len(linked) > 5
    assert linked <= {each["name"] for each in (parsed["nodes"] | parsed["sources"]).values()}


@pytest.mark.parametrize(
    ("settings", "families"),
    [
        ({"churn_usage": "usage.csv"}, {"drivers", "health"}),
        ({"churn_events": "events.csv"}, {"risk", "retention", "value", "health"}),
    ],
)
def test_a_host_project_gets_the_exposures_of_its_families_and_keeps_its_front_page(
    tmp_path, settings, families
):
    host = tmp_path / "host"
    shutil.copytree(ROOT / "profiles", host / "profiles")
    for name in ["macros", "models", "python_models"]:
        shutil.copytree(ROOT / name, host / "dbt_packages/churnhouse" / name)
    shutil.copy(ROOT / "dbt_project.yml", host / "dbt_packages/churnhouse")
    flags = {"send_anonymous_usage_stats": False}
    (host / "dbt_project.yml").write_text(
        yaml.safe_dump({"name": "host", "profile": "churnhouse", "flags": flags, "vars": settings})
    )
    project = Project(tmp_path, host)
    run = project.dbt("parse")
    assert run.succeeded, run.log

    parsed = manifest(project)
    assert {each["name"].split("_")[1] for each in parsed["exposures"].values()} == families
    assert "doc.churnhouse.__overview__" not in parsed["docs"]
