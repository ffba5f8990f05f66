"""Fit on early months, blend on later ones, report on the last, and then refit on everything."""

import logging
import time

import numpy as np
import pandas as pd
from scipy.optimize import minimize

from churnhouse.value import evaluation
from churnhouse.value.encoding import DAYS_PER_MONTH, Encoder
from churnhouse.value.examples import UNKNOWN, Examples, targets
from churnhouse.value.intervals import Intervals
from churnhouse.value.learners import LEARNERS, FadingRates, ScaledBoosting
from churnhouse.value.model import NETWORK, OWN_PAST, Panel, ValueModel, trust
from churnhouse.value.support import Support
from churnhouse.value.terms import Terms

FEWEST_PAYERS = 20
MOST_TRIAL_MONTHS = 3
# The blend starts from equal shares of these, and that start counts as this many customers.
FAVOURITES, PRIOR_CUSTOMERS = (NETWORK, FadingRates.name, ScaledBoosting.name), 100
LEAST_WEIGHT = 0.02
# The level of revenue is read from the months that ended in this many days.
LEVEL_DAYS, LEVEL_PRIOR_CUSTOMERS = 75, 30

logger = logging.getLogger(__name__)


def has_enough(rows: pd.DataFrame) -> bool:
    has_paid = (targets(rows)[1] > 0).any(axis=1)
    return bool(rows.customer_id[has_paid & rows.offer_id.isna()].nunique() >= FEWEST_PAYERS)


def train(
    rows: pd.DataFrame, catalogue: pd.DataFrame, terms: Terms
) -> tuple[ValueModel, pd.DataFrame]:
    started = time.perf_counter()
    rows = rows.sort_values(["as_of_date", "customer_id", "offer_id"], ignore_index=True)
    states, revenue = targets(rows)
    encoder = Encoder.fit(rows, catalogue, float(revenue[states != UNKNOWN].clip(min=0).mean()))
    everything = Examples.encode(rows, catalogue, encoder, terms.known_date)

    is_subscribed = bool(terms.is_contract) and "monthly_amount" in encoder.numbers

    # Even the unit of money and the categories come from the train split alone.
    early = _splits(everything)[1]
    early_unit = encoder.unit * float(early.revenue[early.is_known].clip(min=0).mean())
    early_encoder = Encoder.fit(rows.iloc[early.row_numbers], catalogue, early_unit)
    name, training, validation, test = _splits(
        Examples.encode(rows, catalogue, early_encoder, terms.known_date)
    )
    trial = Panel.fit([NETWORK, *LEARNERS], training, terms.is_contract)
    shares = _shares(trial, [validation.unoffered()])
    weights = _levelled(trial, shares, validation.unoffered())
    intervals = _intervals(trial, weights, training.unoffered(), is_subscribed)
    figures = evaluation.figures(trial, weights, intervals, training, test, early_unit)

    # The figures are settled, so the test rows may now have their say in the blend.
    shares = _shares(trial, [validation.unoffered(), test.unoffered()])
    panel = Panel.fit(shares, everything, terms.is_contract)
    weights = _levelled(panel, shares, everything.unoffered())
    # Who has had offers before says when a campaign ran, not whom it was for.
    of_offers = [number for number, each in enumerate(encoder.numbers) if "offer" in each]
    columns = [each for each in range(everything.inputs.values.shape[1]) if each not in of_offers]
    model = ValueModel(
        encoder,
        panel,
        weights,
        _intervals(panel, weights, everything.unoffered(), is_subscribed),
        Support.fit(everything.inputs.values, columns, rows[["offer_id"]].merge(catalogue, "left")),
    )
    logger.info(f"fitted value on {len(rows):,} rows in {time.perf_counter() - started:.1f} s")
    return model, figures.assign(evaluation=name, blend_weight=figures.model_name.map(shares))


def _splits(everything: Examples) -> tuple[str, Examples, Examples, Examples]:
    """Each split's months end before the next split's first date, if the history allows it."""
    months = min(int(-everything.start_days.min() / DAYS_PER_MONTH) // 5, MOST_TRIAL_MONTHS)
    # Dates lie whole calendar months apart, which are not all as long.
    days = everything.start_days[~everything.is_offered]
    test_day, validation_day = (
        days[days >= -each * months * DAYS_PER_MONTH - 2].min(initial=0) for each in (1, 2)
    )
    is_later = everything.start_days >= validation_day
    by_date = (
        everything.as_known_on(validation_day),
        everything.where(is_later).as_known_on(test_day),
        everything.where(everything.start_days >= test_day),
    )
    if months and all(_payer_count(each) >= FEWEST_PAYERS / 2 for each in by_date):
        return "later dates", *by_date

    # Dealt like cards, so that each split gets its share of those who pay.
    paid = np.bincount(
        everything.customer_numbers, everything.totals(everything.revenue) * ~everything.is_offered
    )
    hands = (-paid).argsort(kind="stable").argsort()[everything.customer_numbers] % 5
    splits = (hands % 2 == 0, hands == 1, hands == 3)
    training, validation, test = (everything.where(each) for each in splits)
    return "held-out customers", training, validation, test


def _payer_count(examples: Examples) -> int:
    rows = examples.unoffered()
    return len(np.unique(rows.customer_numbers[rows.totals(rows.revenue) > 0]))


def _shares(panel: Panel, parts: list[Examples]) -> dict[str, float]:
    """The mix with the least squared error once each learner's level is right, near the start."""
    blocks = []
    for examples in parts:
        revenues = panel.revenues(examples.inputs, examples.states.shape[1])
        totals = np.column_stack([examples.totals(each) for each in revenues.values()])
        actual = examples.totals(examples.revenue)
        levelled = totals * actual.clip(min=0).sum() / totals.sum(axis=0).clip(min=1e-9)
        # The variance of spend grows with its size.
        blocks.append((levelled - actual[:, None]) / np.sqrt(examples.inputs.scales)[:, None])
    errors = np.vstack(blocks)
    products = errors.T @ errors / len(errors)
    start = np.array([name in FAVOURITES for name in revenues]) / len(FAVOURITES)
    products /= max(start @ products @ start, 1e-12)
    pull = PRIOR_CUSTOMERS / len(np.unique(np.hstack([each.customer_numbers for each in parts])))
    best = minimize(
        lambda shares: shares @ products @ shares + pull * np.sum((shares - start) ** 2),
        start,
        bounds=[(0, 1)] * len(start),
        constraints={"type": "eq", "fun": lambda shares: shares.sum() - 1},
    ).x.round(3)
    kept = best >= LEAST_WEIGHT
    names = [name for name, is_kept in zip(revenues, kept, strict=True) if is_kept]
    return dict(zip(names, (best[kept] / best[kept].sum()).tolist(), strict=True))


def _levelled(panel: Panel, shares: dict[str, float], examples: Examples) -> dict[str, float]:
    """Weights under which each learner predicts its share of what the latest months brought."""
    ends = examples.end_days
    is_latest = examples.is_known & (ends > ends[examples.is_known].max() - LEVEL_DAYS)
    is_late = is_latest.any(axis=1)
    rows, inputs = examples.where(is_late), examples.inputs.where(is_late)
    survival = panel.network.forecast(inputs, ends.shape[1]).survival
    revenues = panel.revenues(inputs, ends.shape[1])
    revenues[OWN_PAST] = inputs.recent_rates[:, None] * survival / survival[:, :1].clip(min=1e-9)

    def level(name: str) -> float:
        counted = (
            is_latest[is_late] * (trust(inputs) if name == OWN_PAST else 1 - trust(inputs))[:, None]
        )
        actual, predicted = ((each * counted).sum() for each in (rows.revenue, revenues[name]))
        if actual <= 0 or predicted <= 0:
            return 1
        # A few large payments count as few customers, and move the level only a little.
        paid = np.bincount(rows.customer_numbers, (rows.revenue * counted).sum(axis=1))
        payer_count = actual**2 / np.square(paid).sum()
        return float((actual / predicted) ** (payer_count / (payer_count + LEVEL_PRIOR_CUSTOMERS)))

    return {name: share * level(name) for name, share in (shares | {OWN_PAST: 1}).items()}


def _intervals(
    panel: Panel, weights: dict[str, float], examples: Examples, is_subscribed: bool
) -> Intervals:
    rows = examples.where(examples.customer_numbers % (len(examples) // 20_000 + 1) == 0)
    return Intervals.fit(
        panel.forecast(weights, rows.inputs, rows.states.shape[1])[0], rows, is_subscribed
    )
