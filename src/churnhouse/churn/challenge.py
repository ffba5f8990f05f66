"""Trains a challenger, judges it against the champion, and turns it into rows of the registry."""

import json
import logging
from typing import Any

import pandas as pd
import pyarrow as pa

from churnhouse import registry, schedule
from churnhouse.churn import drift, evaluation, explaining, training
from churnhouse.churn.champion import Champion
from churnhouse.churn.evaluation import BASELINE, LATER_DATES
from churnhouse.churn.learner import all_learners
from churnhouse.churn.panel import Settings
from churnhouse.situation import Situation
from churnhouse.text.embedding import Locate

# Tested on different dates, two equally good models differ by about this much AUC. The margin
# widens, or one lucky figure would keep an ageing champion for ever.
MARGIN, WEEKLY_WIDENING = 0.02, 0.005

COLUMNS = pa.schema(
    {
        **schedule.FACT_COLUMNS,
        **dict.fromkeys(["model_name", "verdict", "keyword_fault", "tuned_settings"], pa.string()),
        "evaluation": pa.string(),
        **dict.fromkeys(["auc", "baseline_auc", "log_loss"], pa.float64()),
        **registry.STORAGE_COLUMNS,
    }
)
KNOWN_COLUMNS = COLUMNS.append(pa.field("fault", pa.string()))

logger = logging.getLogger(__name__)


def known_models(stored: pd.DataFrame) -> pd.DataFrame:
    # Every build needs the learners, and now their import can overlap with the SQL.
    all_learners()
    return registry.inspect(stored, Champion.stored_in).reindex(columns=KNOWN_COLUMNS.names)


def challenge(
    tonight: Situation,
    plan: pd.DataFrame,
    models: pd.DataFrame,
    rows: pd.DataFrame,
    tonights_rows: pd.DataFrame,
    locate_encoder: Locate,
) -> pd.DataFrame:
    trained = training.train(rows, tonight, _tuned_settings(tonight, models, rows))
    champion, keywords, keyword_fault = explaining.explain(
        trained.champion, rows, tonight.text_encoder, locate_encoder
    )
    # Past dates differ from tonight in ways that no retraining mends, such as tenure.
    usual_rows = tonights_rows if tonight.is_dated else rows
    tables = trained.reports | {
        "profile": drift.profile(champion, rows, usual_rows, tonight.is_dated),
        "keywords": keywords,
    }
    parts = {name: registry.table_bytes(table) for name, table in tables.items()}
    parts["champion"] = champion.dump()

    metrics = trained.reports["metrics"].drop_duplicates("model_name").set_index("model_name")
    own, baseline_auc = metrics[metrics.is_champion].iloc[0], metrics.auc[BASELINE]
    incumbent = next(models[models.model_id == plan.incumbent_id.item()].itertuples(), None)
    # Without its keywords it counts as not having read the text, so that it is tried again.
    facts = schedule.facts(
        tonight.without_text() if keyword_fault else tonight, plan, parts["champion"]
    )
    model_id = facts["model_id"]
    is_promoted, verdict = judge(model_id, own, baseline_auc, incumbent, tonight)
    logger.info(
        f"{model_id} ({own.name}) has AUC {own.auc:.3f} on {own.evaluation}, and the baseline "
        f"has {baseline_auc:.3f}. {verdict}"
    )
    facts |= {
        "model_name": own.name,
        "evaluation": own.evaluation,
        "auc": own.auc,
        "baseline_auc": baseline_auc,
        "log_loss": own.log_loss,
        "is_promoted": is_promoted,
        "verdict": verdict,
        "keyword_fault": keyword_fault,
        "tuned_settings": json.dumps(trained.settings) if trained.settings else None,
    }
    return registry.to_rows(facts, parts, models, schedule.needed_ids(plan, models))


def _tuned_settings(
    tonight: Situation, models: pd.DataFrame, rows: pd.DataFrame
) -> Settings | None:
    """Those of the latest champion that learned the same kind of churn, or None to search anew."""
    if tonight.is_tuning_requested:
        return None
    is_alike = models.is_promoted & (models.settings_digest == tonight.settings_digest)
    earlier = registry.in_order(models[is_alike & (models.as_of_date <= tonight.as_of_date)])
    tuned = earlier.tail(1).dropna(subset="tuned_settings")
    if tuned.empty:
        return {}
    # Held-out customers are dealt anew, so those who chose the settings could now judge them.
    name = evaluation.name_of(rows[rows.split_name == "train"], rows[rows.split_name == "test"])
    is_safe = tuned.evaluation.item() == name == LATER_DATES
    return json.loads(tuned.tuned_settings.item()) if is_safe else None


def judge(
    model_id: str, figures: Any, baseline_auc: float, incumbent: Any, tonight: Situation
) -> tuple[bool, str]:
    auc = figures.auc
    if incumbent is None or incumbent.model_id == model_id:
        doubt = "" if auc > baseline_auc else " It does no better than recency, so trust it little."
        return True, f"Promoted, since no other model fits.{doubt}"
    if auc <= baseline_auc and incumbent.auc > incumbent.baseline_auc:
        return False, "Rejected, since it does no better than recency."
    weeks = (tonight.as_of_date - incumbent.as_of_date).days // 7
    # Held-out customers are an easier test than later dates.
    is_comparable = figures.evaluation == incumbent.evaluation
    if is_comparable and auc < incumbent.auc - MARGIN - WEEKLY_WIDENING * weeks:
        return False, f"Rejected, since {incumbent.model_id} had AUC {incumbent.auc:.3f}."
    return True, f"Promoted in place of {incumbent.model_id}."
