"""What today's customers are worth, how long they last, and which offers suit them."""

import math
from collections.abc import Iterator

from churnhouse.report import charts
from churnhouse.report.blocks import Bar, Block, Chart, Figure, Numeric, Table
from churnhouse.report.outputs import Outputs, Row
from churnhouse.report.wording import amount, count, month_count, round_amount, words

TOTALS = """
    select
        horizon_months,
        count(*) as customer_count,
        sum(expected_revenue) as expected_revenue,
        avg(lifetime_value) as mean_value
    from {churn_customer_value}
    group by horizon_months
"""
MONTHS = """
    select
        month_number,
        min(month_start_date) as month_start_date,
        max(case when is_extrapolated then 1 else 0 end) as is_extrapolated,
        avg(survival_probability) as survival,
        sum(expected_revenue) as revenue
    from {churn_customer_value_months}
    group by month_number
    order by month_number
"""
BANDS = """
    select scores.risk_band, months.month_number, avg(months.survival_probability) as survival
    from {churn_customer_value_months} as months
    inner join {churn_scores} as scores
        on months.customer_id = scores.customer_id and months.as_of_date = scores.as_of_date
    group by 1, 2
    order by 2
"""
TEST = "select * from {churn_value_metrics} where is_champion"
OFFERS = """
    select offer_id, count(*) as customer_count, avg(value_gain) as mean_gain
    from {churn_offer_recommendations}
    where offer_rank = 1
    group by offer_id
    order by 2 desc, 1
"""
MOST_OFFERS = 10


def blocks(outputs: Outputs) -> Iterator[Block]:
    for total in outputs.query(TOTALS):
        yield Figure(
            round_amount(total.expected_revenue),
            f"expected from {count(total.customer_count)} current customers in "
            f"{month_count(total.horizon_months)}",
        )
        yield Figure(
            round_amount(total.mean_value), "from the average customer, discounted to today"
        )
    for test in outputs.query(TEST):
        if test.total_error is not None:
            months = month_count(test.tested_months)
            label = f"predicted against actual revenue, in a test over {months}"
            yield Figure(f"{test.total_error:+.1%}", label)

    if months_ahead := outputs.query(MONTHS):
        yield _revenue(months_ahead)
        yield _survival(outputs, months_ahead)
    offers = outputs.query(OFFERS)
    if any(row.offer_id is not None for row in offers):
        yield _offers(offers)


def _months_axis(months: list[Row]) -> charts.Spec:
    return charts.axis("Months ahead", dtick=math.ceil(len(months) / 12))


def _revenue(months: list[Row]) -> Chart:
    caption = "From today's customers only, so it falls as they leave. New ones are not counted."
    if any(row.is_extrapolated for row in months):
        caption += " Grey months lie beyond what the history could teach."
    trace = charts.bars(
        "Revenue", [row.month_number for row in months], [row.revenue for row in months], ""
    )
    trace["marker"]["color"] = [charts.GREY if r.is_extrapolated else charts.BLUE for r in months]
    y = charts.axis(hoverformat=",.0f")
    return Chart("Expected revenue", caption, charts.figure([trace], _months_axis(months), y))


def _survival(outputs: Outputs, months: list[Row]) -> Chart:
    def curve(name: str, rows: list[Row], colour: str, dash: str = "solid") -> charts.Spec:
        numbers = [row.month_number for row in rows]
        return charts.line(name, numbers, [row.survival for row in rows], colour, dash)

    bands = outputs.query(BANDS)
    traces = [curve("All", months, charts.INK, "dot")]
    for band, colour in [("low", charts.BLUE), ("medium", charts.GREY), ("high", charts.ORANGE)]:
        if rows := [row for row in bands if row.risk_band == band]:
            traces.append(curve(f"{words(band)} risk", rows, colour))
    return Chart(
        "Survival",
        "The share expected to be active in each month, or under a contract not to have left by "
        "its end.",
        charts.figure(traces, _months_axis(months), charts.shares(range=[0, 1.03])),
    )


def _offers(offers: list[Row]) -> Table:
    customers = sum(row.customer_count for row in offers)
    return Table(
        "The offers most often recommended",
        "Gains are learned from whom you chose to make offers to, so they are not proof.",
        ["Offer", "Customers it is best for", Numeric("Mean gain over no offer")],
        [
            [
                "No offer" if row.offer_id is None else row.offer_id,
                Bar(count(row.customer_count), row.customer_count / customers),
                "" if row.offer_id is None else amount(row.mean_gain),
            ]
            for row in offers[:MOST_OFFERS]
        ],
        is_wide=True,
    )
