"""How the model in use did on its test rows."""

from collections.abc import Iterator

from churnhouse.report import charts
from churnhouse.report.blocks import Bar, Block, Chart, Figure, Fold, Numeric, Table, Text
from churnhouse.report.outputs import BASELINE, Outputs, Row
from churnhouse.report.wording import count, day, decimal, percent, topic, words

METRICS = """
    select * from {churn_model_metrics}
    where evaluation not like '%due to renew'
    order by auc desc, model_name
"""
LIFT = "select * from {churn_model_lift} order by decile"
IMPORTANCE = """
    select importance.feature_kind, importance.feature_name, importance.importance
    from {churn_feature_importance} as importance
    where importance.importance >= 0.0005 and importance.model_name in (
        select model_name from {churn_model_metrics} as metrics where is_champion
    )
    order by 3 desc, 2
    limit 10
"""


def blocks(outputs: Outputs) -> Iterator[Block]:
    metrics, lift = outputs.query(METRICS), outputs.query(LIFT)
    champion = next((row for row in metrics if row.is_champion), None)
    if not champion:
        return
    # Without events there are no visits, and the baseline is chance.
    baseline = next((r for r in metrics if r.model_name == BASELINE and r.auc != 0.5), None)
    tenths = [row for row in lift if row.model_name == champion.model_name]

    if tenths:
        yield Figure(percent(tenths[0].cumulative_share), "of leavers were in the riskiest tenth")
    if champion.top_decile_lift is not None:
        yield Figure(f"{champion.top_decile_lift:.1f} times", "the average churn in that tenth")
    beside = f" Time since the last visit alone: {decimal(baseline.auc)}." if baseline else ""
    yield Figure(decimal(champion.auc), f"AUC, where 0.5 is chance and 1 is perfect.{beside}")
    yield Text("How it was tested", _test(champion))

    if tenths:
        yield _gains(tenths, [row for row in lift if baseline and row.model_name == BASELINE])
        yield _calibration(tenths)
    yield Fold("The models, and what they rely on", [_models(metrics), *_importance(outputs)])


def _test(champion: Row) -> str:
    rows = f"{count(champion.row_count)} cases"
    if champion.evaluation == "later dates":
        dates = f"{day(champion.first_test_date)} to {day(champion.last_test_date)}"
        return (
            f"On {rows} from {dates}, all later than those that it had learned from. It was then "
            "fitted again on everything."
        )
    return (
        f"On {rows} of customers whom it did not learn from. It could not be tested on later "
        "dates, so it may do worse on the future."
    )


def _gains(tenths: list[Row], baseline: list[Row]) -> Chart:
    def curve(name: str, rows: list[Row], colour: str) -> charts.Spec:
        contacted = [0, *(row.decile / 10 for row in rows)]
        return charts.line(name, contacted, [0, *(row.cumulative_share for row in rows)], colour)

    traces = [curve("Model", tenths, charts.BLUE)]
    if baseline:
        traces.append(curve("Last visit alone", baseline, charts.ORANGE))
    traces.append(charts.line("Chance", [0, 1], [0, 1], charts.GREY, "dot") | {"hoverinfo": "skip"})
    return Chart(
        "Lift",
        "How many of the leavers you reach by working down from the riskiest customer.",
        charts.figure(
            traces, charts.shares("Customers contacted"), charts.shares("Leavers reached")
        ),
    )


def _calibration(tenths: list[Row]) -> Chart:
    numbers = [row.decile for row in tenths]
    traces = [
        charts.bars("Predicted", numbers, [row.predicted_rate for row in tenths], charts.GREY),
        charts.bars("Actual", numbers, [row.observed_rate for row in tenths], charts.BLUE),
    ]
    return Chart(
        "Calibration",
        "Where a pair of bars is level, the chances mean what they say.",
        charts.figure(
            traces,
            charts.axis("Tenth of customers, riskiest first", dtick=1),
            charts.shares("Share who left"),
        ),
    )


def _models(metrics: list[Row]) -> Table:
    return Table(
        "Every model",
        "A higher AUC is better, and so are a lower log loss and calibration error.",
        ["Model", Numeric("AUC"), Numeric("Log loss"), Numeric("Calibration error")],
        [
            [
                words(row.model_name) + (" (in use)" if row.is_champion else ""),
                *map(decimal, [row.auc, row.log_loss, row.calibration_error]),
            ]
            for row in metrics
        ],
    )


def _importance(outputs: Outputs) -> Iterator[Table]:
    if rows := outputs.query(IMPORTANCE):
        yield Table(
            "What the model in use relies on",
            "The AUC that is lost when a topic is shuffled among customers.",
            ["Topic", "AUC lost"],
            [
                [
                    topic(row.feature_kind, row.feature_name),
                    Bar(decimal(row.importance), row.importance / rows[0].importance),
                ]
                for row in rows
            ],
        )
