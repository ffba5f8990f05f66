"""The output tables, wherever they are, with simulated and real rows kept apart."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

Row = SimpleNamespace
Result = tuple[list[str], Sequence[Sequence[Any]]]
"""The names of a query's columns, and its rows."""

# Each build replaces these whole, so all should be of one date.
NIGHTLY = [
    *("churn_scores", "churn_reasons", "churn_period_counts", "churn_feature_importance"),
    *("churn_model_metrics", "churn_model_lift", "churn_keywords", "churn_keyword_phrases"),
    *("churn_customer_value", "churn_customer_value_months", "churn_offer_recommendations"),
    *("churn_value_metrics", "churn_segments", "churn_causal_edges", "churn_drift_events"),
    *("churn_revenue_forecast", "churn_retention_list", "churn_retention_results"),
]
HISTORIES = ["churn_score_outcomes", "churn_feature_drift", "churn_backtest"]
WITHOUT_MODEL = ["churn_rates", "churn_data_quality"]
TABLES = [*NIGHTLY, *HISTORIES, *WITHOUT_MODEL, "churn_status"]

BASELINE = "recency_baseline"
IS_SIMULATED = "coalesce(model_id, '') like 'demo-%'"


class ReportError(Exception):
    """A fault that the user can mend."""


class Outputs:
    """Runs SQL that every engine reads alike, in which `{churn_scores}` stands for that table."""

    def __init__(
        self, place: str, relations: Mapping[str, str], execute: Callable[[str], Result]
    ) -> None:
        if not relations:
            raise ReportError(f"Nothing is built in {place}. Run `dbt build` first.")
        self.place, self._execute, self._relations = place, execute, dict(relations)
        self.status = self.query("select * from {churn_status} order by subject_name")
        contents = self._contents()

        # The status is of the last build. If that failed, the tables may still be the demo's.
        marks = {row.model_id.startswith("demo-") for row in self.status if row.model_id}
        marks = marks if self.status else {bool(row.is_simulated) for row in contents}
        self.is_simulated = marks == {True}
        own = [row for row in contents if row.is_simulated == self.is_simulated]
        self.dates = {row.table_name: row.as_of_date for row in own}
        """The as-of date of each nightly table that has rows."""

        condition = IS_SIMULATED if self.is_simulated else f"not ({IS_SIMULATED})"
        for name in relations.keys() & {*NIGHTLY, *HISTORIES}:
            self._relations[name] = f"(select * from {relations[name]} where {condition})"
        if contents and not own:
            # These cannot say whose they are, but were built with the rest.
            for name in WITHOUT_MODEL:
                self._relations.pop(name, None)

    def exists(self, table: str) -> bool:
        return table in self._relations

    def query(self, sql: str) -> list[Row]:
        """No rows if a table that it names does not exist."""
        names, rows = self.fetch(sql)
        return [Row(**dict(zip(names, row, strict=True))) for row in rows]

    def fetch(self, sql: str) -> Result:
        if not all(map(self.exists, re.findall(r"{(\w+)}", sql))):
            return [], []
        names, rows = self._execute(sql.format_map(self._relations))
        # Snowflake reports a name that was written without quotes in upper case.
        names = [name.lower() if name.isupper() else name for name in names]
        return names, [[_plain(value) for value in row] for row in rows]

    def _contents(self) -> list[Row]:
        flag = f"case when {IS_SIMULATED} then 1 else 0 end"
        selects = [
            f"select '{name}' as table_name, {flag} as is_simulated, max(as_of_date) as as_of_date "
            f"from {{{name}}} group by 2"
            for name in filter(self.exists, NIGHTLY)
        ]
        return self.query(" union all ".join(selects)) if selects else []


def _plain(value: Any) -> Any:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral() else float(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value
