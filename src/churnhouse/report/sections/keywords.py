"""The words of leavers and of stayers."""

from collections.abc import Iterator

from churnhouse.report.blocks import Block, Numeric, Table
from churnhouse.report.outputs import Outputs
from churnhouse.report.wording import count, percent

KEYWORDS = "select * from {churn_keywords} where keyword_rank <= 10 order by keyword_rank"
PHRASES = "select keyword, phrase from {churn_keyword_phrases} where phrase_rank = 1"


def blocks(outputs: Outputs) -> Iterator[Block]:
    keywords = outputs.query(KEYWORDS)
    phrases = {row.keyword: f"“{row.phrase}”" for row in outputs.query(PHRASES)}
    for outcome, own, others in [("churn", "leavers", "stayers"), ("stay", "stayers", "leavers")]:
        if rows := [row for row in keywords if row.outcome == outcome]:
            yield Table(
                f"What {own} write about",
                "Shares are of past customers who wrote anything. A word explains the model, and "
                "does not prove a cause.",
                [
                    *("Word", Numeric(f"Used by {own}"), Numeric(f"Used by {others}")),
                    *(Numeric("Current customers"), Numeric("Expected to leave"), "For example"),
                ],
                [
                    [
                        *(row.keyword, percent(row.frequency), percent(row.other_frequency)),
                        *(count(row.customer_count), count(row.expected_churners)),
                        phrases.get(row.keyword, ""),
                    ]
                    for row in rows
                ],
                is_wide=True,
            )
