"""Whom to contact, the most urgent first."""

from churnhouse.report.outputs import Outputs, Result

RETENTION_LIST, SCORES = "churn_retention_list", "churn_scores"

_QUERIES = {
    RETENTION_LIST: "select * from {churn_retention_list} order by list_rank, customer_id",
    SCORES: """
        select risk_rank, customer_id, churn_probability, top_reason, as_of_date
        from {churn_scores}
        where risk_band = 'high'
        order by risk_rank, customer_id
    """,
}
_HIDDEN = ("model_id", "run_id", "format_version")


def source(outputs: Outputs) -> str | None:
    """The scores include held-out customers, so they never stand in for an empty or failed list."""
    is_expected = any(row.subject_name == "retention" for row in outputs.status)
    if is_expected or outputs.exists(RETENTION_LIST):
        return RETENTION_LIST
    return SCORES if SCORES in outputs.dates else None


def read(outputs: Outputs, limit: int | None = None) -> Result:
    table = source(outputs)
    if not table:
        return [], []
    names, rows = outputs.fetch(_QUERIES[table] + (f" limit {limit}" if limit else ""))
    kept = [place for place, name in enumerate(names) if name not in _HIDDEN]
    return [names[place] for place in kept], [[row[place] for place in kept] for row in rows]


def length(outputs: Outputs) -> int:
    table = source(outputs)
    rows = table and outputs.query(f"select count(*) as row_count from ({_QUERIES[table]})")
    return rows[0].row_count if rows else 0
