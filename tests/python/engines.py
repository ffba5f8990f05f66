"""One story that every engine must tell alike: a first build, a second night and a failed night.

dbt runs inside the test's process here, so that Spark starts only once.
"""

import json

import numpy as np
import pandas as pd
import yaml
from dbt.adapters.factory import FACTORY
from dbt.cli.main import dbtRunner
from dbt_common.tests import enable_test_caching
from project import ROOT
from simulated import awkward_events, unpacked

from churnhouse import cli
from churnhouse.demo import usage

COMPARED = [
    *("int_churn__labels", "int_churn__training_sample", "int_churn__features"),
    *("int_churn__sessions", "churn_rates", "churn_data_quality"),
    *("int_churn__value_targets", "int_churn__value_features", "int_churn__conversation_rows"),
]
# Outputs of training and of the causal networks, which are compared after the second night.
LEARNED = [
    *("churn_keywords", "churn_keyword_phrases", "churn_customer_value_months"),
    *("churn_offer_recommendations", "churn_causal_statistics", "churn_causal_edges"),
    *("churn_revenue_forecast", "churn_retention_list", "churn_retention_results"),
    "churn_retention_assignments",
]


class Engine:
    """The project's own profile for a target, with some of its entries replaced."""

    def __init__(self, folder, target, schema="churn", spark=None, **entries):
        enable_test_caching()
        self.target, self.schema, self.page = target, schema, folder / "report.html"
        profile = yaml.safe_load((ROOT / "profiles/profiles.yml").read_text())
        output = profile["churnhouse"]["outputs"][target]
        output.update(entries, schema=schema)
        output.get("server_side_parameters", {}).update(spark or {})
        (folder / "profiles.yml").write_text(yaml.safe_dump(profile))
        self.options = [
            *("--target", target, "--project-dir", str(ROOT), "--profiles-dir", str(folder)),
            *("--target-path", f"{folder}/target", "--log-path", f"{folder}/logs"),
        ]

    def dbt(self, *arguments, **settings):
        """The messages of whatever failed."""
        run = dbtRunner().invoke([*arguments, *self.options, "--vars", json.dumps(settings)])
        if run.exception or run.success:
            return str(run.exception or "")
        return "\n".join(str(each.message) for each in run.result if each.status != "skipped")

    def sql(self, query):
        [adapter] = FACTORY.adapters.values()
        with adapter.connection_named("test"):
            rows = adapter.execute(query, fetch=True)[1]
        return pd.DataFrame(map(tuple, rows), columns=[name.lower() for name in rows.column_names])

    def table(self, name):
        """Every value as a float or as text, which all engines' types can become."""
        schema = self.schema + ("_churn_work" if "__" in name else "")
        rows = self.sql(f"select * from {schema}.{name}")
        rows = rows.drop(columns="model_id", errors="ignore").map(
            lambda value: str(value) if hasattr(value, "year") else value
        )
        is_text = rows.map(lambda value: isinstance(value, str)).any()
        rows = unpacked(rows.astype(dict.fromkeys(rows.columns[~is_text], float)))
        keys = [*rows.columns[is_text], *rows.filter(regex="_id$|_number$|_variable$|^age|lag")]
        return rows.sort_values(list(dict.fromkeys(keys)), ignore_index=True).sort_index(axis=1)

    def load(self, name, rows):
        """As text, which takes the longest way through the staging models."""
        texts = rows.astype(str).where(rows.notna())
        cells = texts.map(lambda text: "null" if pd.isna(text) else f"'{text}'")
        values = ", ".join(f"({', '.join(row)})" for row in cells.to_numpy())
        self.sql(f"create schema if not exists {self.schema}")
        self.sql(f"drop table if exists {self.schema}.{name}")
        self.sql(
            f"create table {self.schema}.{name} as "
            f"select * from (values {values}) as given ({', '.join(rows)})"
        )
        return f"{self.schema}.{name}"


def inputs():
    """Seventy days that take in the change to summer time."""
    random, events = np.random.default_rng(0), awkward_events(11, days=70)
    events = pd.concat([events, events[:30]], ignore_index=True)
    times = events.event_at + pd.Timedelta(days=40)
    spellings = [
        times.dt.strftime(f"%Y-%m-%dT%H:%M:%S{each}") for each in [".25Z", "+0000", " +00"]
    ]
    events["event_at"] = np.choose(events.index % 4, [*spellings, times.astype("int64") // 10**6])
    events["properties"] = [json.dumps({"price": str(each)}) for each in events.pop("amount")]
    starts = pd.Timestamp("2024-02-10") + pd.to_timedelta(random.integers(0, 70, 900), "D")
    periods = pd.DataFrame(
        {
            "customer_id": random.integers(0, 300, 900),
            "start_date": starts.date,
            "end_date": (starts + pd.to_timedelta(random.integers(1, 30, 900), "D")).date,
            "monthly_amount": random.choice(["9.99", "$1,200.50"], 900),
            "plan": random.choice(["small", "größer", None], 900),
        }
    )
    customers = periods[["customer_id"]].assign(
        valid_from=starts.date, seats=random.integers(1, 9, 900), region=periods.plan
    )
    return events, times, periods, customers


def conversations(periods):
    """Those whose last period is ending write of leaving."""
    is_last = periods.end_date == periods.groupby("customer_id").end_date.transform("max")
    texts = np.where(is_last, "I will cancel. Größer 😡", "<b>A fine upgrade</b>, a@example.com")
    return periods[["customer_id"]].assign(
        occurred_at=pd.to_datetime(periods.end_date) - pd.Timedelta(days=8),
        text=[
            f"{text} Thanks for the {['help', 'news', 'call'][n % 3]}."
            for n, text in enumerate(texts)
        ],
    )


def offers(periods):
    return periods[["customer_id"]].assign(
        offered_at=periods.start_date,
        offer_id=np.where(periods.index % 2, "gift", "call"),
        accepted=periods.index % 3 == 0,
        cost=1.5,
        medium=periods.plan,
    )


def assign_in_the_past(engine):
    """Two nights are too few for any outcome, so some customers get an earlier assignment."""
    assignments = f"{engine.schema}.churn_retention_assignments"
    engine.sql(f"""
        insert into {assignments}
        select customer_id, md5(customer_id) < '8', true, 0.25, 0.5, 1, 'a', 'b', 1, min(as_of_date)
        from {engine.schema}_churn_work.int_churn__labels
        where customer_id not in (select customer_id from {assignments})
        group by customer_id
    """)


def tell_the_story(engine):
    panel = usage.simulate(250, month_count=3)[["customer_id", "usage_month", "data_mb", "revenue"]]
    panel["usage_month"] = (panel.usage_month - pd.DateOffset(months=21)).dt.strftime("%Y-%m")
    events, times, periods, customers = inputs()
    assert not engine.dbt("parse")
    settings = {
        "churn_events": engine.load("events", events[times < "2024-04-18"][5:]),
        "churn_subscriptions": engine.load("periods", periods),
        "churn_customers": engine.load("customers", customers),
        "churn_conversations": engine.load("conversations", conversations(periods)),
        "churn_offers": engine.load("offers", offers(periods)),
        "churn_usage": engine.load("panel", panel[:500]),
        "churn_value_months": 3,
        "churn_columns": {"events": {"amount": "properties.price"}},
        "churn_time_zone": "Europe/Paris",
        "churn_inactivity_days": 7,
        "churn_grace_days": 2,
        "churn_retention_capacity": 20,
        "churn_holdout_share": 0.25,
    }
    assert not engine.dbt("build", **settings, churn_as_of_date="2024-04-18")
    told = {name: engine.table(name) for name in COMPARED}

    engine.load("events", events)
    engine.load("panel", panel)
    assign_in_the_past(engine)
    settings["churn_display_columns"] = ["region", "Customer ID"]
    assert not engine.dbt("build", **settings, churn_as_of_date="2024-04-19")
    told["second night's features"] = engine.table("int_churn__features")
    told |= {name: engine.table(name) for name in LEARNED}
    cli.main(["report", "--output", str(engine.page), *engine.options])
    assert "Whom to contact" in engine.page.read_text()
    assert set(engine.table("churn_models").trained_date) == {"2024-04-18"}
    assert told["churn_retention_results"].churn_reduction_low.notna().any()
    assert "2024-04-18" in set(told["churn_retention_list"].first_listed_date)

    kept = {name: engine.table(name) for name in ["churn_score_history", "churn_scores"]}
    fault = engine.dbt(
        "build", "--select", "raw_churn__events+", **settings | {"churn_events": "absent.csv"}
    )
    assert "only DuckDB reads files" in fault or engine.target == "duckdb"
    assert all(engine.table(name).equals(rows) for name, rows in kept.items())
    assert "failed" in set(engine.table("churn_status").state)

    absent = settings | {"churn_conversations": f"{engine.schema}.absent"}
    probed = ["stg_churn__conversation_faults", "stg_churn__conversation_probe+2"]
    assert not engine.dbt("run", "--select", *probed, **absent)
    assert "cannot be read" in engine.table("stg_churn__conversation_faults").fault.item()

    del settings["churn_subscriptions"]
    for name, more in {"visit": {}, "cancel": {"churn_cancel_events": ["cancel"]}}.items():
        model = f"int_churn__{name}_spells"
        assert not engine.dbt("run", "--select", "stg_churn__events", model, **settings, **more)
        told[model] = engine.table(model)
    return told, kept["churn_score_history"]


def assert_same_as_duckdb(engine, tmp_path):
    told, scores = tell_the_story(engine)
    expected, expected_scores = tell_the_story(
        Engine(tmp_path, "duckdb", path=f"{tmp_path}/w.duckdb")
    )
    for name, rows in expected.items():
        assert len(rows), name
        tolerances = {"rtol": 1e-4, "atol": 2e-4} if name in LEARNED else {"rtol": 1e-9}
        pd.testing.assert_frame_equal(told[name], rows, obj=name, **tolerances)

    both = scores.merge(expected_scores, on=["customer_id", "as_of_date"])
    assert len(both) == len(scores) == len(expected_scores)
    assert (both.churn_probability_x - both.churn_probability_y).abs().max() < 1e-6
