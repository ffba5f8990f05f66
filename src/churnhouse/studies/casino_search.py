"""The thesis's random search by three folds, judged on customers who had no say in it."""

import json
from functools import partial
from typing import Any

import pandas as pd
import pyarrow as pa

from churnhouse.churn import tuning
from churnhouse.churn.examples import Examples
from churnhouse.learning.parallel import in_parallel
from churnhouse.studies import folds, margins
from churnhouse.studies.casino_learners import Learn, boosted, by_fold, gains, out_of_fold

CANDIDATE_COUNT, SEARCH_FOLD_COUNT = 10, 3

COLUMNS = pa.schema(
    {"candidate_number": pa.int64(), "settings": pa.string(), "is_chosen": pa.bool_()}
    | dict.fromkeys(["search_auc", *margins.columns("auc")], pa.float64())
    | dict.fromkeys(margins.columns("accuracy"), pa.float64())
)


def search(searched: Examples, held_out: Examples) -> tuple[dict[str, Any], pd.DataFrame]:
    """The best settings, and a row for each candidate. Gains are over the first: the defaults."""
    candidates = tuning.candidates(CANDIDATE_COUNT)
    learners: list[Learn] = [partial(boosted, **settings) for settings in candidates]
    thirds, tenths = folds.deal(searched, SEARCH_FOLD_COUNT), folds.deal(held_out)
    areas = [
        by_fold(searched, out_of_fold(learn, searched, thirds), thirds).auc.mean()
        for learn in learners
    ]
    answers = in_parallel(lambda learn: learn(searched, held_out), learners)
    judged = [by_fold(held_out, each, tenths) for each in answers]
    best = areas.index(max(areas))
    return candidates[best], pd.DataFrame(
        {
            "candidate_number": number,
            "settings": json.dumps(settings, sort_keys=True),
            "is_chosen": number == best,
            "search_auc": areas[number],
            **gains(judged[number], judged[0]),
        }
        for number, settings in enumerate(candidates)
    )
