"""Decides whether to train tonight, and which stored model still fits."""

import hashlib
import logging
from typing import Any

import pandas as pd
import pyarrow as pa

from churnhouse import registry
from churnhouse.learning import packed
from churnhouse.situation import Situation

RETRAINING_DAYS = 7
MOST_CHANGED_SHARE = 0.05

COLUMNS = pa.schema(
    {"is_training_due": pa.bool_(), "training_reason": pa.string(), "incumbent_id": pa.string()}
)
RECORDED = ["settings_digest", "features_digest", "snapshot_digest", "text_digest", "day_counts"]
FACT_COLUMNS = {
    "model_id": pa.string(),
    "as_of_date": pa.date32(),
    "is_promoted": pa.bool_(),
    **dict.fromkeys(["training_reason", *RECORDED], pa.string()),
}

logger = logging.getLogger(__name__)


def plan(tonight: Situation, models: pd.DataFrame, family: str = "churn") -> pd.DataFrame:
    if tonight.pinned_model_id:
        _check_pin(tonight, models)
        return _decided("", tonight.pinned_model_id, family)
    incumbent_id, reason = None, "no model had been trained by this date"
    known = registry.in_order(models[models.as_of_date <= tonight.as_of_date])
    # Only the latest may go on: a model that has been replaced does not come back by itself.
    for champion in known[known.is_promoted].tail(1).itertuples():
        reason = _misfit(champion, tonight) or champion.fault
        if not reason:
            incumbent_id = champion.model_id
            reason = _reason_to_challenge(known.iloc[-1], tonight)
    return _decided(reason, incumbent_id, family)


def facts(tonight: Situation, plan: pd.DataFrame, content: bytes) -> dict[str, Any]:
    """What later plans need to know of a model that is trained tonight."""
    digest = hashlib.sha256(content + tonight.settings_digest.encode()).hexdigest()[:8]
    return {
        "model_id": f"{'demo-' if tonight.is_demo else ''}{tonight.as_of_date:%Y%m%d}-{digest}",
        "as_of_date": tonight.as_of_date,
        "is_promoted": True,
        "training_reason": plan.training_reason.item(),
        **{name: getattr(tonight, name) for name in RECORDED},
    }


def needed_ids(plan: pd.DataFrame, models: pd.DataFrame) -> list[str]:
    """The models that a new one must not evict, even in a build for a past date."""
    latest = registry.in_order(models[models.is_promoted]).model_id.tail(1)
    return [*latest, plan.incumbent_id.item()]


def _decided(reason: str, incumbent_id: str | None, family: str) -> pd.DataFrame:
    decision = f"training, because {reason}" if reason else f"keeping the model {incumbent_id}"
    logger.info(f"{family}: {decision}")
    return pd.DataFrame([(bool(reason), reason, incumbent_id)], columns=COLUMNS.names)


def _misfit(model: Any, tonight: Situation) -> str:
    changes = {
        "the settings have changed": model.settings_digest != tonight.settings_digest,
        "the features have changed": model.features_digest != tonight.features_digest,
        "the snapshot has changed": model.snapshot_digest != tonight.snapshot_digest,
        "the history has changed": _changed_share(model, tonight) > MOST_CHANGED_SHARE,
    }
    return next((change for change, has_happened in changes.items() if has_happened), "")


def _changed_share(model: Any, tonight: Situation) -> float:
    """How much of the input that the model learned from has since come or gone."""
    cells = pd.Series([model.day_counts, tonight.day_counts], dtype=object)
    # SQL packs 400 days. The last two may have been loading still.
    days = pd.date_range(
        tonight.as_of_date - pd.Timedelta(days=400), model.as_of_date - pd.Timedelta(days=3)
    )
    then, now = packed.counts(cells, days.strftime("%Y-%m-%d").tolist())
    return float(abs(now - then).sum() / max(then.sum(), 1))


def _reason_to_challenge(latest: pd.Series, tonight: Situation) -> str:
    if tonight.is_retraining_requested:
        return "churn_retrain is set"
    if tonight.is_tuning_requested:
        return "churn_tune is set"
    if (tonight.as_of_date - latest.as_of_date).days >= RETRAINING_DAYS:
        return "the last training is a week old"
    if tonight.text_digest and tonight.text_digest != latest.text_digest:
        return "there is text that the last training did not read"
    # After a rejection the drift is still there, and tomorrow's challenger would fare no better.
    drifted_date = tonight.is_dated and latest.is_promoted and tonight.drifted_date
    if drifted_date and drifted_date > latest.as_of_date:
        return "features have drifted"
    return ""


def _check_pin(tonight: Situation, models: pd.DataFrame) -> None:
    pinned = models[models.model_id == tonight.pinned_model_id]
    if pinned.empty:
        fault = "it is not in the registry"
    elif pinned.as_of_date.iloc[0] > tonight.as_of_date:
        fault = "it has learned from days after the as-of date"
    elif pinned.settings_digest.iloc[0] != tonight.settings_digest:
        fault = "it was trained on other inputs or settings"
    elif pinned.features_digest.iloc[0] != tonight.features_digest:
        fault = "its features were worked out in another way"
    else:
        fault = pinned.fault.iloc[0]
    if fault:
        raise ValueError(
            f"churn_pinned_model is {tonight.pinned_model_id!r}, but {fault}. "
            "Pin another model_id from the table churn_models, or remove the setting."
        )
