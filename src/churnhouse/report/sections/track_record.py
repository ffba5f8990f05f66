"""Accuracy over time: of the scores that were published, and of a backtest."""

from collections.abc import Iterator

from churnhouse.report import charts
from churnhouse.report.blocks import Block, Chart
from churnhouse.report.outputs import BASELINE, Outputs, Row

OUTCOMES = "select * from {churn_score_outcomes} order by as_of_date desc limit 730"
BACKTEST = "select * from {churn_backtest} order by as_of_date"
DEFINITION = "select distinct churn_definition from {churn_scores}"

# From chance to perfect, or noise would look like a trend.
AUC = charts.axis("AUC", ".2~f", hoverformat=".3f", autorangeoptions={"include": [0.5, 1]})


def blocks(outputs: Outputs) -> Iterator[Block]:
    outcomes, backtest = outputs.query(OUTCOMES), outputs.query(BACKTEST)
    for tonight in outputs.query(DEFINITION):
        backtest = [row for row in backtest if row.churn_definition == tonight.churn_definition]
    if not all(row.has_outage for row in outcomes):
        yield from _published(outcomes)
    if any(row.model_name == "champion" for row in backtest):
        yield from _backtested(backtest)


def _published(outcomes: list[Row]) -> Iterator[Chart]:
    dates = [row.as_of_date for row in outcomes]
    x = charts.dates(dates, "%-d %b %Y")
    gaps = " Dates that a tracking outage may have spoiled are left blank."
    gaps *= any(row.has_outage for row in outcomes)

    def line(name: str, column: str, colour: str) -> charts.Spec:
        values = [None if row.has_outage else vars(row)[column] for row in outcomes]
        return charts.line(name, dates, values, colour)

    yield Chart(
        "Published scores: ranking",
        f"How well each night's scores told leavers from stayers, once that was known.{gaps}",
        charts.figure([line("AUC", "auc", charts.BLUE)], x, AUC),
    )
    rates = [
        line("Predicted", "predicted_rate", charts.GREY),
        line("Actual", "observed_rate", charts.BLUE),
    ]
    yield Chart(
        "Published scores: level",
        f"The churn that each night's scores predicted, beside what followed.{gaps}",
        charts.figure(rates, x, charts.shares("Share who left")),
    )


def _backtested(backtest: list[Row]) -> Iterator[Chart]:
    champion = [row for row in backtest if row.model_name == "champion"]
    # Without events there are no visits, and the baseline is chance.
    baseline = [row for row in backtest if row.model_name == BASELINE and row.auc != 0.5]
    x = charts.dates([row.as_of_date for row in champion])

    def lines(column: str) -> list[charts.Spec]:
        return [
            charts.line(name, [r.as_of_date for r in rows], [vars(r)[column] for r in rows], colour)
            for name, rows, colour in [
                ("Model", champion, charts.BLUE),
                ("Last visit alone", baseline, charts.ORANGE),
            ]
            if rows
        ]

    ranking = lines("auc")
    ranking[0]["error_y"] = {
        "array": [_gap(row.auc_high, row.auc) for row in champion],
        "arrayminus": [_gap(row.auc, row.auc_low) for row in champion],
        "color": charts.BLUE,
        "thickness": 1,
    }
    yield Chart(
        "Backtest: ranking",
        "Each month is scored by a model that knew only earlier ones. Whiskers are its interval.",
        charts.figure(ranking, x, AUC),
    )
    yield Chart(
        "Backtest: leavers reached",
        "The share of each month's leavers who were in the riskiest tenth. Chance gives 10%.",
        charts.figure(lines("top_tenth_churner_share"), x, charts.shares("Leavers reached")),
    )


def _gap(high: float | None, low: float | None) -> float | None:
    return None if high is None or low is None else high - low
