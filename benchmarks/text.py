"""Times embedding and ablation beside the plain way, and compares the keywords that they find.

The plain way embeds each chat whole with sentence-transformers, and again for each keyword in it.
Both ways get the same learners, trained on their own vectors, and the same ranking.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import pandas as pd
import product

from churnhouse.churn import explaining, training
from churnhouse.churn.champion import Champion
from churnhouse.cli import DEFAULT_ENCODER
from churnhouse.situation import Situation
from churnhouse.text import embedding, keywords, reading
from churnhouse.text.passages import passages
from churnhouse.warehouse.arrow import to_frame

TOP = 10


def plain_way(rows: pd.DataFrame, bodies: pd.Series) -> tuple[pd.DataFrame, float, float]:
    """The keywords, and the seconds for embedding and for ablation."""
    encoder = embedding.SentenceEncoder(DEFAULT_ENCODER)
    started = time.perf_counter()
    vectors = dict(zip(bodies.index, encoder.model.encode(bodies.tolist()), strict=True))
    embedding_seconds, stored = time.perf_counter() - started, reading.Conversations.of

    def with_whole_chats(some_rows: pd.DataFrame) -> reading.Conversations:
        found = stored(some_rows)
        return replace(found, texts=found.texts.assign(vector=found.texts.text_id.map(vectors)))

    with patch.object(reading.Conversations, "of", with_whole_chats):
        champion = training.train(rows, Situation(pd.Timestamp.now(), 35, "labels"), {}).champion
        rows = explaining.writing_rows(rows)
        conversations, predict = with_whole_chats(rows), explaining.predictor(champion, rows)

    started = time.perf_counter()
    cut = [passages(each) for each in bodies[conversations.texts.text_id]]
    writers = keywords.Writers(rows.has_churned.to_numpy(bool), conversations, cut)

    def contribution(candidate: pd.Series) -> float:
        trial = keywords.Trial.of(writers, np.array(candidate.rows), set(candidate.forms.split()))
        chats = [keywords.without(each, trial.forms) for each in bodies[trial.whole.texts.text_id]]
        after = predict(trial.rows, trial.with_vectors(list(encoder.model.encode(chats))))
        fall = float((predict(trial.rows, trial.whole) - after).mean())
        return fall if candidate.outcome == "churn" else -fall

    found = keywords.candidates(writers, encoder.embed)
    found = keywords.ranked(found.assign(contribution=found.apply(contribution, axis=1)))
    return found, embedding_seconds, time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="with customers, labels and conversations.parquet"
    )
    parser.add_argument("--every", type=int, default=1, help="use only every nth label")
    options = parser.parse_args()
    settings = {f"churn_{each.stem}": each.resolve() for each in options.folder.glob("*.parquet")}

    with TemporaryDirectory() as scratch:
        for name in ["churn_labels", "churn_customers"]:
            kept = pd.read_parquet(settings[name]).sort_values("customer_id")[:: options.every]
            settings[name] = Path(scratch, f"{name}.parquet")
            kept.to_parquet(settings[name], index=False)
        first = product.build(Path(scratch), settings, "+int_churn__champion")
        embedding_seconds = first.seconds_of("int_churn__new_embeddings")
        rows = to_frame(first.sql("from int_churn__training_features").to_arrow_table())
        bodies = first.sql("from int_churn__new_texts").df().set_index("text_id").body
        champion = Champion.stored_in(first.sql("from int_churn__champion").df())

        said = pd.read_parquet(settings["churn_conversations"])
        new = said[said.customer_id.isin(rows.customer_id)][:10].assign(
            text=lambda each: "Again: " + each.text
        )
        settings["churn_conversations"] = Path(scratch, "more.parquet")
        pd.concat([said, new]).to_parquet(settings["churn_conversations"], index=False)
        second = product.build(Path(scratch), settings, "+int_churn__embeddings")
        print(f"{len(bodies)} texts embedded at first, and after 10 more were written:")
        print(second.sql("select count(*) from int_churn__new_texts").fetchall()[0][0])

    embedding.load(DEFAULT_ENCODER, str)
    started = time.perf_counter()
    ours = explaining.explain(champion, rows, DEFAULT_ENCODER, str)[1]
    seconds = {"churnhouse, with loading": (embedding_seconds, time.perf_counter() - started)}
    theirs, *seconds["plain way"] = plain_way(rows, bodies)
    print(pd.DataFrame(seconds, ["embedding", "ablation"]).round(1))
    for outcome in ["churn", "stay"]:
        tops = [list(each[each.outcome == outcome].keyword[:TOP]) for each in (ours, theirs)]
        print(f"{outcome}: {len(set(tops[0]) & set(tops[1]))} of {TOP} agree", *tops, sep="\n")


if __name__ == "__main__":
    main()
