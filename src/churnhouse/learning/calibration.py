"""Turns a model's raw log-odds into ones that mean what they say."""

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.special import expit

from churnhouse.learning.arrays import Booleans, Floats
from churnhouse.learning.metrics import log_losses


def fit_slopes(
    log_odds: Floats, outcomes: Booleans, weights: Floats, prior: Floats, prior_strength: float
) -> Floats:
    """A slope for each column of log-odds, as in a logistic regression.

    Slopes are pulled towards `prior`, so that a few dozen outcomes cannot swing them, and are
    never negative, so that noise cannot turn a model upside down.
    """
    return _regress(log_odds, 0, outcomes, weights, prior, prior_strength, least_slope=0)


def fit_trend(
    log_odds: Floats, outcomes: Booleans, weights: Floats, times: Floats, prior_strength: float
) -> float:
    """How far the true log-odds rise above these in one unit of time."""
    [trend] = _regress(times[:, None], log_odds, outcomes, weights, np.zeros(1), prior_strength)
    return float(trend)


def fit_intercept(log_odds: Floats, outcomes: Booleans, weights: Floats) -> float:
    """The shift that makes the mean probability equal the observed rate."""
    reach = np.abs(log_odds).max() + 30
    return float(
        brentq(lambda shift: weights @ (expit(log_odds + shift) - outcomes), -reach, reach)
    )


def _regress(
    columns: Floats,
    offsets: Floats | float,
    outcomes: Booleans,
    weights: Floats,
    prior: Floats,
    prior_strength: float,
    least_slope: float | None = None,
) -> Floats:
    design = np.column_stack([columns - columns.mean(axis=0), np.ones(len(outcomes))])

    def loss(parameters: Floats) -> tuple[float, Floats]:
        fitted, distance = offsets + design @ parameters, np.r_[parameters[:-1] - prior, 0]
        return (
            weights @ log_losses(outcomes, fitted) + prior_strength * distance @ distance / 2,
            design.T @ (weights * (expit(fitted) - outcomes)) + prior_strength * distance,
        )

    bounds = [(least_slope, None)] * len(prior) + [(None, None)]
    slopes: Floats = minimize(loss, np.r_[prior, 0], jac=True, bounds=bounds).x[:-1]
    return slopes
