"""Conversations add to the scores, and never hold them back."""

import numpy as np
import pandas as pd
import pytest
from simulated import COMPANY, events_before, night
from sklearn.metrics import roc_auc_score

from churnhouse.commands.upload import DEFAULT_ENCODER
from churnhouse.demo import records
from churnhouse.text import embedding
from churnhouse.text.lemmas import lemmas
from churnhouse.text.passages import passages

SAID = records.conversations(COMPANY)


def inputs(project, days_later, conversations=SAID):
    return {
        "churn_events": project.parquet("events", events_before(days_later)),
        "churn_conversations": project.parquet("conversations", conversations),
    }


def champion(project):
    return project.sql("from churn_model_metrics where is_champion").model_name[0]


def test_text_is_embedded_once_is_read_only_from_the_past_and_can_be_done_without(project):
    project.build(**inputs(project, 0))
    read = project.sql("""
        select as_of_date - age_days::int as day, customer_id from int_churn__conversation_rows
        where age_days > 0
    """)
    assert len(read) == len(project.table("int_churn__conversation_rows")) > 1000
    written = SAID.assign(day=SAID.occurred_at.dt.normalize())[["day", "customer_id"]]
    assert (read.merge(written, "left", indicator=True)._merge == "both").all()
    known, model_id = (
        set(project.table("int_churn__embeddings").text_id),
        project.status("churn").model_id,
    )

    writer = project.table("churn_scores").customer_id[0]
    new = pd.DataFrame([(writer, night(0), "Something never said before.")], columns=SAID.columns)
    project.build(**inputs(project, 1, pd.concat([SAID[SAID.occurred_at < night(0)], new])))
    assert list(project.table("int_churn__new_texts").body) == list(new.text)
    assert len(project.table("int_churn__embeddings")) == len(known) + 1
    assert champion(project) == "blend"

    keywords = project.published("churn_keywords")
    log = project.refusal(**inputs(project, 2, SAID.drop(columns="occurred_at")))
    assert "churn_conversations has no occurred_at" in log
    assert (project.status("churn").state, project.status("churn").as_of_date) == (
        "published",
        night(2),
    )
    assert project.status("churn").model_id == model_id
    assert project.status("churn").message.startswith("Scored without text")
    assert champion(project) == "blend_without_text"
    assert project.status("text").state == project.status("churn_conversations").state == "failed"
    assert project.published("churn_keywords").equals(keywords)


def test_without_its_encoder_a_first_build_scores_and_says_so(project):
    (project.folder / "no_model").mkdir()
    project.build(**inputs(project, 0), churn_text_encoder=project.folder / "no_model")
    assert project.status("churn").state == "published"
    assert "cannot be loaded" in project.status("churn").message
    assert project.status("text").state == "empty"


@pytest.mark.parametrize(
    ("conversations", "fault"),
    [
        (None, "there is no such file"),
        (SAID[SAID.occurred_at < night(-40)], "dries up"),
        (SAID.assign(customer_id="x" + SAID.customer_id), "almost no customer_id in common"),
        (SAID.rename(columns={"text": "body"}), "has no column text"),
    ],
    ids=["absent", "stalled", "other ids", "other names"],
)
def test_faulty_conversations_are_noted_and_stop_nothing_that_churn_needs(
    project, conversations, fault
):
    settings = inputs(project, 0, SAID if conversations is None else conversations)
    if conversations is None:
        settings["churn_conversations"].unlink()
    project.build("+stg_churn__run", **settings)
    assert fault in project.status("churn_conversations").message


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("said.csv", SAID.assign(text="Größe\nprivate").to_csv().encode("cp1252"), "not utf-8"),
        ("said.jsonl", SAID.to_json(orient="records", lines=True).encode()[:-9], "Malformed JSON"),
        ("said.parquet", SAID.to_parquet()[:-9], "magic bytes"),
        ("crm.chats", b"", "does not exist"),
    ],
    ids=["another encoding", "cut-off JSON", "cut-off Parquet", "no such table"],
)
def test_conversations_that_the_engine_cannot_read_stop_nothing(project, name, content, cause):
    if content:
        (project.folder / name).write_bytes(content)
    project.build("+stg_churn__run", **inputs(project, 0) | {"churn_conversations": name})
    assert cause in project.status("churn_conversations").message
    assert "private" not in project.status("churn_conversations").message


def test_any_text_is_ordinary_input_and_contact_details_are_masked(project):
    random = np.random.default_rng(0)
    rows = pd.DataFrame({"customer_id": range(700), "churned": random.random(700) < 0.3})
    leaving = "<p>Please cancel &amp; call +44 20 7946 0958 or a.b@example.com 😡</p>"
    staying = ["Ich finde den Tarif sehr gut.", "服务很好。", "<br>", "", "=1+1 '{{ x }}' \x1f\x1e"]
    said = rows.assign(text=np.where(rows.churned, leaving, random.choice(staying, 700)))[:600]
    said.loc[0, "text"] = "All is well. " * 20_000
    project.build(
        churn_customers=project.parquet("customers", rows[["customer_id"]]),
        churn_labels=project.parquet("labels", rows[rows.customer_id % 4 > 0]),
        churn_conversations=project.parquet("said", said.drop(columns="churned")),
    )
    scores = project.sql("from churn_scores order by customer_id::int")
    assert len(scores) == 175
    assert roc_auc_score(rows.churned[::4], scores.churn_probability) > 0.95
    phrases = project.sql("from churn_keyword_phrases where keyword = 'cancel'").phrase
    assert list(phrases) == ["Please cancel & call [number] or [email] 😡"]


def test_a_snapshot_without_its_date_does_not_learn_from_dated_conversations(project):
    rows = pd.DataFrame({"customer_id": range(200), "seats": range(200)})
    rows["churned"] = rows.customer_id % 3 == 0
    said = rows[["customer_id"]].assign(text="I have left", occurred_at="2024-01-05")[::3]
    settings = {
        "churn_customers": project.parquet("customers", rows.drop(columns="churned")),
        "churn_labels": project.parquet("labels", rows.drop(columns="seats")[:150]),
        "churn_conversations": project.parquet("said", said),
    }
    project.build(**settings)
    assert project.table("int_churn__conversation_rows").empty
    assert "Dated conversations are left out" in project.status("text").message

    dated = {"churn_as_of_date": "2024-02-01", "churn_replace_newer": True}
    project.build("+int_churn__conversation_rows", **settings, **dated)
    assert len(project.table("int_churn__conversation_rows")) == len(said)


def test_a_long_text_is_read_to_its_end():
    filler = "the weather was mild and " * 200
    texts = pd.DataFrame({"body": [filler + ending * 40 for ending in ["I cancel ", "I love it "]]})
    first, second = embedding.represent(DEFAULT_ENCODER, str, texts).embedding.map(
        embedding.restored
    )
    assert np.linalg.norm(first - second) > 0.05


@pytest.mark.parametrize(
    "contact",
    [
        "(202) 555-0143",
        "202.555.0143",
        "+1 202 555 0143",
        "020\u00a07946\u00a00958",
        "o'x+1@mail.example.org",
        "x&amp;#64;example.com",
        "x [at] example.com",
        "x%40example.com",
        "x\uff20example.com",
        "202\u200b555\u00b70143",
    ],
)
def test_a_contact_detail_is_masked(contact):
    assert passages(f"Reach {contact} today") in (["Reach [number] today"], ["Reach [email] today"])


def test_keywords_are_content_words_in_their_dictionary_form():
    english = lemmas(["Yesterday I cancelled, because the bills from Acme were very high."])
    assert (
        {"cancel", "bill", "high"}
        <= set(english.values())
        <= {"cancel", "bill", "high", "yesterday"}
    )
    assert (
        "rechnung"
        in lemmas(["Ich habe die Rechnungen nicht und bin mit dem Tarif unzufrieden."]).values()
    )
