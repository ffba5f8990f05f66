"""How many will leave, why, and how many have left."""

from collections.abc import Iterator

from churnhouse.report import charts
from churnhouse.report.blocks import Bar, Block, Chart, Figure, Numeric, Table
from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import count, month, percent, topic, words

MOST_REASONS = 8

BANDS = """
    select
        risk_band,
        count(*) as customer_count,
        sum(churn_probability) as expected_count,
        min(churn_probability) as lowest,
        max(churn_probability) as highest,
        max(churn_definition) as churn_definition
    from {churn_scores}
    group by risk_band
    order by min(risk_rank)
"""
REASONS = """
    select reasons.feature_kind, reasons.feature_name, count(*) as customer_count
    from {churn_reasons} as reasons
    inner join {churn_scores} as scores
        on reasons.customer_id = scores.customer_id and reasons.as_of_date = scores.as_of_date
    where reasons.reason_rank = 1 and scores.risk_band = 'high'
    group by 1, 2
    order by 3 desc, 1, 2
"""
RATES = "select * from {churn_rates} order by month_start_date desc limit 36"


def blocks(outputs: Outputs) -> Iterator[Block]:
    bands = outputs.query(BANDS)
    if not bands:
        return
    customers = sum(band.customer_count for band in bands)
    expected = sum(band.expected_count for band in bands)
    definition = bands[0].churn_definition
    yield Figure(count(customers), "customers scored")
    yield Figure(count(expected), f"expected to leave, or {percent(expected / customers, 1)}")
    rates = outputs.query(RATES)
    if rates and not rates[0].has_outage:
        last = rates[0]
        yield Figure(percent(last.churn_rate, 1), f"left in {month(last.month_start_date)}")

    yield Table(
        "Where the risk is",
        f"Leaving means {definition.replace('as given in churn_labels', 'what your labels say')}. "
        "The high band is the riskiest tenth of customers, and the medium band the next fifth.",
        ["Band", Numeric("Customers"), Numeric("Chance of leaving"), "Expected to leave"],
        [
            [
                words(band.risk_band),
                count(band.customer_count),
                f"{percent(band.lowest)} to {percent(band.highest)}",
                Bar(count(band.expected_count), band.expected_count / (expected or 1)),
            ]
            for band in bands
        ],
    )
    if reasons := outputs.query(REASONS):
        high = sum(reason.customer_count for reason in reasons)
        named = [(topic(r.feature_kind, r.feature_name), r.customer_count) for r in reasons]
        if rest := sum(number for _, number in named[MOST_REASONS:]):
            named[MOST_REASONS:] = [("Other reasons", rest)]
        yield Table(
            "Why",
            "The top reason of each customer in the high band. It explains the score, and does "
            "not prove a cause.",
            ["Reason", "Customers"],
            [[name, Bar(count(number), number / high)] for name, number in named],
        )
    if rates:
        yield _past_churn(rates)


def _past_churn(rates: list[Row]) -> Chart:
    months = [row.month_start_date for row in rates]
    customers = [None if row.has_outage else row.churn_rate for row in rates]
    revenue = [None if row.has_outage else row.revenue_churn_rate for row in rates]
    traces = [charts.line("Customers", months, customers, charts.BLUE)]
    if any(revenue):
        traces.append(charts.line("Revenue", months, revenue, charts.ORANGE))
    caption = "The share of what each month opened with that was lost in it."
    if any(row.has_outage for row in rates):
        caption += " Months that a tracking outage spoiled are left blank."
    figure = charts.figure(traces, charts.dates(months), charts.shares(), 240, showlegend=True)
    return Chart("Churn so far", caption, figure, is_wide=True)
