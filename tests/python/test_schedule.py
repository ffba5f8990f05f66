"""When to train, whom to promote, and what the registry keeps."""

from types import SimpleNamespace

import pandas as pd
import pytest

from churnhouse import registry, schedule
from churnhouse.churn import challenge
from churnhouse.situation import Situation

DAY = pd.Timestamp("2025-03-01")


def day(number):
    return DAY + pd.Timedelta(days=number)


def model(auc, evaluation="later dates"):
    return SimpleNamespace(
        model_id="old", auc=auc, baseline_auc=0.7, as_of_date=DAY, evaluation=evaluation
    )


def models(*changes):
    usual = {"as_of_date": DAY, "is_promoted": True, "day_counts": None, "text_digest": None}
    texts = dict.fromkeys(["settings_digest", "features_digest", "snapshot_digest", "fault"], "")
    numbers = [
        {"model_id": f"m{each}", "training_number": each, "slot_number": each}
        for each in range(len(changes))
    ]
    return pd.DataFrame(
        usual | texts | own | change for own, change in zip(numbers, changes, strict=True)
    )


@pytest.mark.parametrize(
    ("days_later", "tonight", "reason", "incumbent"),
    [
        (6, {}, "", "m0"),
        (7, {}, "the last training is a week old", "m0"),
        (1, {"is_retraining_requested": True}, "churn_retrain is set", "m0"),
        (2, {"drifted_date": day(1)}, "features have drifted", "m0"),
        (2, {"drifted_date": day(-1)}, "", "m0"),
        (30, {"pinned_model_id": "m0"}, "", "m0"),
        (1, {"settings_digest": "new"}, "the settings have changed", None),
        (1, {"features_digest": "new"}, "the features have changed", None),
        (1, {"day_counts": "2025-01-01\x1e500"}, "the history has changed", None),
        (1, {"text_digest": "0"}, "there is text that the last training did not read", "m0"),
        (-1, {}, "no model had been trained by this date", None),
    ],
)
def test_training_is_due_for_a_stated_reason(days_later, tonight, reason, incumbent):
    plan = schedule.plan(Situation(day(days_later), 35, **tonight), models({}))
    assert tuple(plan.iloc[0]) == (bool(reason), reason, incumbent)


def test_a_rejected_challenger_neither_scores_nor_is_tried_again_the_next_night():
    stored = models({}, {"as_of_date": day(7), "is_promoted": False})
    assert tuple(schedule.plan(Situation(day(9), 35, drifted_date=day(8)), stored).iloc[0]) == (
        False,
        "",
        "m0",
    )


@pytest.mark.parametrize(
    ("stored", "fault"),
    [
        ({"model_id": "another"}, "it is not in the registry"),
        ({"as_of_date": day(1)}, "it has learned from days after"),
        ({"features_digest": "old"}, "its features were worked out in another way"),
        ({"settings_digest": "old"}, "it was trained on other inputs or settings"),
    ],
)
def test_a_pin_that_cannot_be_honoured_is_refused(stored, fault):
    with pytest.raises(ValueError, match=fault):
        schedule.plan(Situation(DAY, 35, pinned_model_id="m0"), models(stored))


@pytest.mark.parametrize(
    ("auc", "baseline_auc", "days_later", "is_promoted"),
    [(0.79, 0.7, 7, True), (0.79, 0.79, 7, False), (0.75, 0.7, 7, False), (0.75, 0.7, 70, True)],
)
def test_a_challenger_must_beat_recency_and_come_near_the_champion(
    auc, baseline_auc, days_later, is_promoted
):
    tonight = Situation(day(days_later), 35)
    assert challenge.judge("new", model(auc), baseline_auc, model(0.8), tonight)[0] == is_promoted


def test_a_champion_that_did_not_beat_recency_gives_way_to_a_challenger_that_does_not_either():
    assert challenge.judge("new", model(0.6), 0.61, model(0.6), Situation(day(7), 35))[0]


def test_a_champion_is_not_kept_by_its_figure_on_an_easier_test():
    champion = model(0.9, evaluation="held-out customers")
    assert challenge.judge("new", model(0.8), 0.7, champion, Situation(day(7), 35))[0]


def test_a_full_registry_gives_up_its_oldest_model_that_is_not_needed():
    full = models(*[{}] * registry.SLOT_COUNT)
    rows = registry.to_rows({"model_id": "new"}, {"champion": b"1"}, full, kept=["m0", "m1"])
    assert list(rows.slot_number) == [2]


def test_a_large_model_comes_back_whole_and_a_newer_format_is_a_fault():
    content = bytes(range(251)) * 40_000
    rows = registry.to_rows({"model_id": "new"}, {"champion": content}, models({}), kept=[])
    assert len(rows) == 3
    assert registry.part(rows[::-1], "champion") == content

    newer = rows.assign(format_version=registry.FORMAT_VERSION + 1)
    assert (
        "cannot be read"
        in registry.inspect(newer, lambda each: registry.part(each, "champion")).fault.item()
    )
