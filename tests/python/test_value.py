"""What customers are worth, through real builds."""

import numpy as np
import pandas as pd
import pytest
from simulated import COMPANY, events_before, night

from churnhouse.demo import records
from churnhouse.value import visits
from churnhouse.value.encoding import Encoder
from churnhouse.value.examples import Examples

VALUE = "+path:models/marts/value"
TRAINING_TABLES = ["value_training_rows", "offer_catalogue"]


@pytest.fixture
def valuing(project):
    project.builds_value = True
    return project


def offers_to_big_spenders():
    random, spend = (
        np.random.default_rng(0),
        events_before(-200).groupby("customer_id").amount.sum(),
    )
    recipients = np.tile(spend.nlargest(70).index, 8)
    days = pd.to_timedelta(random.integers(1, 200, len(recipients)), "D")
    return pd.DataFrame(
        {
            "customer_id": recipients,
            "offered_at": night(0) - days,
            "offer_id": ["rare"] * 5 + ["gift"] * (len(recipients) - 5),
            "accepted": np.where(random.random(len(recipients)) < 0.4, "yes", None),
            "cost": 10_000,
        }
    )


def assert_a_trial_knows_only_answers_given_before_its_cut(built):
    rows, catalogue = (built.table(f"int_churn__{each}") for each in TRAINING_TABLES)
    rows["days_to_answer"] += 60 * (rows.index % 2)
    examples = Examples.encode(rows, catalogue, Encoder.fit(rows, catalogue, 1), night(0))
    known = rows.iloc[examples.as_known_on(-50).row_numbers].dropna(subset="offer_id")
    assert set(known.days_to_answer) == {26, 86}
    assert (known.as_of_date + pd.to_timedelta(known.days_to_answer, "D")).max() < night(-50)


def test_a_shop_is_valued_weekly_from_its_own_past_and_an_offer_must_pay(valuing):
    offers = offers_to_big_spenders()
    settings = {"churn_offers": valuing.parquet("offers", offers), "churn_value_months": 14}
    valuing.build(VALUE, churn_events=valuing.parquet("events", events_before(0)), **settings)

    targets = valuing.table("int_churn__value_targets").sample(60, random_state=0)
    events = events_before(0)
    for each in targets.itertuples():
        start, end = (each.as_of_date + pd.DateOffset(months=each.month_number - n) for n in (1, 0))
        own = events[
            (events.customer_id == each.customer_id) & events.event_at.between(start, end, "left")
        ]
        assert end <= night(0)
        assert (each.revenue, each.is_alive) == (pytest.approx(own.amount.sum()), len(own) > 0)
    learned = valuing.sql("from int_churn__value_rows where offer_id is not null")
    assert learned.as_of_date.max() <= night(-28)
    assert_a_trial_knows_only_answers_given_before_its_cut(valuing)

    months = valuing.table("churn_customer_value_months").groupby("month_number")
    assert list(months.is_extrapolated.all()) == [False] * 7 + [True] * 7
    assert months.expected_revenue.sum()[7:].is_monotonic_decreasing

    choices = valuing.table("churn_offer_recommendations")
    assert choices[choices.offer_rank == 1].offer_id.isna().all()
    assert not choices[choices.offer_id == "rare"].is_supported.any()
    gift = choices[choices.offer_id == "gift"]
    assert gift.acceptance_probability.mean() == pytest.approx(0.4, abs=0.15)
    has_had_it = gift.customer_id.isin(offers.customer_id)
    assert gift.is_supported[has_had_it].mean() > 0.9 > 0.6 > gift.is_supported[~has_had_it].mean()

    first_model = valuing.status("value").model_id
    run = valuing.build(VALUE, churn_events=valuing.parquet("events", events_before(1)), **settings)
    assert "value: keeping the model" in run.log
    assert (valuing.status("value").model_id, valuing.status("value").as_of_date) == (
        first_model,
        night(1),
    )


def test_a_contract_never_comes_back_and_is_worth_at_most_about_its_price(valuing):
    periods = records.subscriptions(COMPANY)
    valuing.build(
        VALUE, churn_subscriptions=valuing.parquet("periods", periods), churn_value_months=36
    )
    months = valuing.sql("from churn_customer_value_months order by customer_id, month_number")
    assert (months.groupby("customer_id").survival_probability.diff().dropna() <= 0).all()

    values = valuing.table("churn_customer_value").set_index("customer_id")
    prices = periods.groupby("customer_id").monthly_amount.last()[values.index]
    first_months = months[months.month_number == 1].set_index("customer_id").expected_revenue
    assert (first_months / prices).between(0.7, 1.2).mean() > 0.98
    assert values.expected_days_to_next_visit.isna().all()


def test_a_contracts_survival_and_interval_hold_over_the_whole_horizon(valuing):
    random, today = np.random.default_rng(0), pd.Timestamp("2025-01-01")
    starts = today - pd.to_timedelta(random.integers(1, 700, 4000), "D")
    ends = starts + pd.to_timedelta(random.geometric(0.025 / 30.44, 4000), "D")
    periods = pd.DataFrame({"customer_id": range(4000), "start_date": starts, "end_date": ends})
    known = periods.assign(end_date=ends.where(ends <= today), monthly_amount=30)
    valuing.build(
        VALUE, churn_subscriptions=valuing.parquet("periods", known), churn_as_of_date=today.date()
    )

    values = valuing.table("churn_customer_value")
    months = np.minimum((ends[values.customer_id.astype(int)] - today).days / 365 * 12, 12)
    assert values.survival_probability.mean() == pytest.approx(np.mean(months == 12), abs=0.04)
    is_covered = (values.expected_revenue_low <= 30 * months) & (
        30 * months <= values.expected_revenue_high + 0.01
    )
    assert 0.8 < is_covered.mean() < 0.95


def test_an_offer_is_not_credited_with_the_purchase_that_prompted_it(valuing):
    events = events_before(0)
    purchases = events.dropna(subset="amount").sample(3000, random_state=0)
    offers = purchases[["customer_id"]].assign(
        offered_at=purchases.event_at, offer_id="coupon", accepted=purchases.index % 2 == 0
    )
    valuing.build(
        VALUE,
        churn_events=valuing.parquet("events", events),
        churn_offers=valuing.parquet("offers", offers),
        churn_value_months=1,
    )
    gains = valuing.sql("from churn_offer_recommendations where offer_id = 'coupon'").value_gain
    assert abs(gains.mean()) < 0.25 * purchases.amount.mean()


def test_faulty_offers_and_usage_hold_back_only_their_own_outputs(running):
    running.builds_value = True
    broken = running.folder / "broken.parquet"
    broken.write_text("not Parquet")
    path = running.parquet("events", events_before(1))
    run = running.dbt("build", churn_events=path, churn_offers=broken, churn_usage=broken)
    assert "churn: keeping the model" in run.log
    assert (running.status("churn").as_of_date, running.status("churn").state) == (
        night(1),
        "published",
    )
    assert pd.isna(running.status("churn").message)
    assert running.status("value").message.startswith("raw_churn__offers")
    assert running.status("drivers").message.startswith("raw_churn__usage")


def test_a_wait_that_is_cut_off_teaches_only_the_days_that_were_watched():
    random = np.random.default_rng(0)
    waits, watched = random.geometric(0.05, 40_000) - 1, random.integers(1, 200, 40_000)
    at_risk, visited = visits.targets(np.where(waits < watched, waits, np.inf), watched)
    chances = (at_risk * visited).sum(axis=0) / at_risk.sum(axis=0).clip(min=1)
    assert visits.expected_days(chances[None], 180)[0] == pytest.approx(waits.mean(), rel=0.03)
