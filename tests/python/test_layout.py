"""Rules for the dbt files. Those for Python's imports are in .importlinter."""

import json
import re
from pathlib import Path

from dbt_common.clients.jinja import get_environment
from jinja2 import nodes
from project import ROOT

FOLDERS = [
    *("staging", "activity", "labels", "training", "features", "scoring", "explaining"),
    *("value", "drivers", "retention", "studies", "marts"),
]
READ_FROM_BELOW = {
    # Past dates are worked out only when the plan says that training is due.
    ("int_churn__as_of_dates", "int_churn__situation"),
    ("int_churn__as_of_dates", "int_churn__stored_models"),
    # Features are remembered, for the leak alarm, only once their scores have passed.
    ("int_churn__probes", "int_churn__gate"),
    # Published scores are judged once their outcome is known.
    ("int_churn__judged_scores", "churn_score_history"),
    ("int_churn__retention_gate", "churn_score_history"),
}
MACROS = "".join(path.read_text() for path in sorted(ROOT.glob("macros/**/*.sql")))


def test_data_flows_down_the_folders(project):
    assert project.dbt("parse").succeeded
    graph = json.loads((project.folder / "target/manifest.json").read_text())["nodes"]
    paths = {key: Path(node["original_file_path"]).parts for key, node in graph.items()}
    ranks = {
        key: FOLDERS.index(path[1])
        for key, path in paths.items()
        if key.startswith("model.") and path[0] == "models"
    }

    def sql_parents(key):
        """A Python model is filed by its method, so it stands for whatever it reads."""
        for parent in graph[key]["depends_on"]["nodes"]:
            if parent in ranks:
                yield parent
            elif parent in graph and paths[parent][1] != "demo":
                yield from sql_parents(parent)

    assert {
        (graph[key]["name"], graph[parent]["name"])
        for key in ranks
        for parent in sql_parents(key)
        if ranks[parent] > ranks[key]
    } == READ_FROM_BELOW


def test_macros_call_each_other_with_the_prefix_since_a_hosts_model_may_call_them():
    calls = get_environment().parse(MACROS).find_all(nodes.Call)
    bare = {call.node.name for call in calls if isinstance(call.node, nodes.Name)}
    assert "run_query" in bare
    assert not bare & set(re.findall(r"macro (\w+)\(", MACROS))


def test_dispatched_names_are_our_own_since_dbt_looks_in_the_host_first():
    names = re.findall(r"adapter\.dispatch\(\s*'(\w+)', 'churnhouse'", MACROS)
    assert names
    assert [name for name in names if not name.startswith("churn_")] == []
