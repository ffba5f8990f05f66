"""Times every command that users run, in a new project on a simulated company with every input."""

import argparse
import json
import os
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from product import ROOT

from churnhouse.demo import company, records, usage

# The folders that hold each family's models. The rest are churn's.
FAMILIES = {"text": "text", "explaining": "text"} | {
    name: name for name in ["value", "drivers", "retention"]
}


def write_inputs(folder: Path, customer_count: int, seed: int) -> dict[str, Path]:
    simulated = company.simulate(customer_count, seed=seed, makes_offers=True)
    names = ["events", "customers", "offers", "conversations"]
    tables = {name: getattr(records, name)(simulated) for name in names}
    tables["usage"] = usage.simulate(customer_count, seed=seed)
    print(f"{customer_count:,} customers have {len(tables['events']):,} events", flush=True)
    paths = {name: folder / f"{name}.parquet" for name in tables}
    for name, rows in tables.items():
        rows.to_parquet(
            paths[name], index=False, coerce_timestamps="us", allow_truncated_timestamps=True
        )
    return paths


def seconds_to_run(folder: Path, program: str, *arguments: object) -> float:
    started = time.perf_counter()
    run = subprocess.run(
        [ROOT / ".venv/bin" / program, *map(str, arguments)],
        cwd=folder,
        env={"SPARK_LOCAL_IP": "127.0.0.1"} | os.environ | {"CHURNHOUSE_DATABASE": "own.duckdb"},
        capture_output=True,
        text=True,
    )
    if run.returncode:
        raise SystemExit(run.stdout[-3000:] + run.stderr[-1000:])
    return time.perf_counter() - started


def family_shares(project: Path) -> dict[str, float]:
    """Of the time that dbt's threads spent on models and tests in the last build."""
    nodes = json.loads((project / "target/manifest.json").read_text())["nodes"]
    seconds: Counter[str] = Counter()
    for result in json.loads((project / "target/run_results.json").read_text())["results"]:
        # An exposure is no node, and takes no time.
        folders = nodes.get(result["unique_id"], {}).get("fqn", [])
        family = next((FAMILIES[each] for each in folders if each in FAMILIES), "churn")
        seconds[family] += result["execution_time"]
    return {name: each / seconds.total() for name, each in sorted(seconds.items())}


def measure(
    folder: Path, paths: dict[str, Path], target: str, has_backtest: bool
) -> Iterator[tuple[str, float]]:
    project = folder / target
    settings = {
        f"churn_{name}": f"parquet.`{path}`" if target == "spark" else str(path)
        for name, path in paths.items()
    }

    def options(as_of_date: str, **more: str) -> list[str]:
        given = settings | {"churn_as_of_date": as_of_date} | more
        return ["--target", target, "--vars", json.dumps(given)]

    yield "init", seconds_to_run(folder, "churnhouse", "init", project, "--events", paths["events"])
    for name, date in {"first build": "2025-12-31", "next night": "2026-01-01"}.items():
        seconds = seconds_to_run(project, "dbt", "build", *options(date))
        yield name, seconds
        for family, share in family_shares(project).items():
            yield f"{name}: {family}", share * seconds
    source = options("2026-01-01") if target == "spark" else []
    yield "report", seconds_to_run(project, "churnhouse", "report", *source)
    if has_backtest:
        study = ["--select", "+tag:churn_study", *options("2026-01-01", churn_study="backtest")]
        yield "backtest", seconds_to_run(project, "dbt", "build", *study)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customers", type=int, nargs="+", default=[2000, 20_000])
    parser.add_argument("--targets", nargs="+", default=["duckdb", "spark"])
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--no-backtest", action="store_true")
    options = parser.parse_args()

    columns: dict[tuple[str, int], dict[str, float]] = {}
    for count in options.customers:
        with TemporaryDirectory() as scratch:
            paths = write_inputs(Path(scratch), count, options.seed)
            for target in options.targets:
                for step, seconds in measure(Path(scratch), paths, target, not options.no_backtest):
                    print(f"{target}, {step}: {seconds:.1f} s", flush=True)
                    columns.setdefault((target, count), {})[step] = seconds
    print(pd.DataFrame(columns).round(1).to_string())


if __name__ == "__main__":
    main()
