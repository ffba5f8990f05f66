"""Runs the two papers' studies on public logs, and prints the figures of docs/studies.md."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import product

from churnhouse.studies.margins import margin

Figures = Iterator[tuple[str, str]]


def interval(mean: float, half_width: float) -> str:
    return f"{mean:.3f} ± {half_width:.3f}"


def period_counts(published: Path) -> Figures:
    every_run = pd.read_parquet(published / "churn_period_study_runs.parquet")
    for splits, (_, runs) in enumerate(every_run.groupby("horizon_days"), start=1):
        chosen = runs[runs.is_chosen].pivot(index="test_date", columns="model_name").accuracy
        relu, tanh = (runs[runs.model_name == f"{name}_network"] for name in ("relu", "tanh"))
        depths, rates = (
            relu.pivot_table("accuracy", "test_date", setting)
            for setting in ("layer_count", "learning_rate")
        )
        by_date = {
            **chosen,
            **{
                f"relu_network less {name}": chosen.relu_network - chosen[name]
                for name in chosen.columns.drop("relu_network")
            },
            "6 layers less 4": depths[6] - depths[4],
            "rate 0.001 less 0.01": rates[0.001] - rates[0.01],
            "rate 0.0001 less 0.01": rates[0.0001] - rates[0.01],
        }
        figures = {name: interval(each.mean(), margin(each)) for name, each in by_date.items()}
        figures |= {
            "dates": str(len(chosen)),
            "test rows a date": f"{runs.test_row_count.mean():.0f}",
            "deviation over dates, relu": f"{relu.groupby('test_date').accuracy.mean().std():.3f}",
            "deviation over dates, tanh": f"{tanh.groupby('test_date').accuracy.mean().std():.3f}",
        }
        yield from ((f"horizon {splits}: {name}", value) for name, value in figures.items())


def casino(published: Path) -> Figures:
    metrics, search, curves, importance = (
        pd.read_parquet(published / f"churn_casino_study_{name}.parquet")
        for name in ("metrics", "search", "curves", "importance")
    )
    ours, chosen = metrics.set_index("model_name").loc["xgboost"], search[search.is_chosen].iloc[0]
    yield "rows", str(ours.row_count)
    for name in ("base_rate", "precision", "recall", "f1"):
        yield name, f"{ours[name]:.3f}"
    for name in ("auc", "accuracy"):
        yield f"{name}: xgboost", interval(ours[name], ours[f"{name}_margin"])
        gains = metrics.set_index("model_name").drop("xgboost").T.assign(search=chosen)
        for model, row in gains.items():
            yield f"{name} gain: {model}", interval(row[f"{name}_gain"], row[f"{name}_gain_margin"])
    areas = curves[curves.split_name == "test"].set_index("tree_count").auc
    yield "auc: 1000 trees less 500", f"{areas[1000] - areas[500]:.3f}"
    yield "trees at the best auc", str(areas.idxmax())
    ranks = importance.set_index(["feature_kind", "feature_name"]).filter(like="_rank")
    recency = ranks.reindex([("built_in", "days_since_last_visit")]).iloc[0]
    places = ", ".join(map("{:.0f}".format, recency)) if recency.notna().all() else "unused"
    yield "rank of recency by weight, cover, gain", places
    yield "first by gain", ranks.gain_rank.idxmin()[1]


STUDIES = {"period_counts": period_counts, "casino": casino}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds a folder for each log in cases.csv")
    parser.add_argument("--studies", nargs="+", choices=STUDIES, default=list(STUDIES))
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the builds")
    arguments = parser.parse_args()

    cases = pd.read_csv(Path(__file__).with_name("cases.csv"), index_col="data").drop("large")
    logs = {name: arguments.data.resolve() / name / "events.parquet" for name in cases.index}
    logs = {name: log for name, log in logs.items() if log.exists()}
    if not logs:
        parser.error(f"{arguments.data} has no events.parquet under {', '.join(cases.index)}")

    with TemporaryDirectory() as scratch:
        for study in arguments.studies:
            figures = {}
            for name, log in logs.items():
                folder = Path(arguments.keep or scratch).resolve() / study / name
                folder.mkdir(parents=True, exist_ok=True)
                settings = {
                    "churn_study": study,
                    "churn_events": log,
                    "churn_inactivity_days": int(cases.inactivity_days[name]),
                }
                seconds = product.build(folder, settings, "+tag:churn_study").seconds
                figures[name] = dict(STUDIES[study](folder / "published"), seconds=f"{seconds:.0f}")
            print(f"{study}\n{pd.DataFrame(figures).to_string()}\n", flush=True)


if __name__ == "__main__":
    main()
