"""Numbers, dates and names as a reader would say them."""

from datetime import date

MISSING = "\N{EN DASH}"

TOPICS = {
    "recency": "Time since the last visit",
    "trend": "Change in visits",
    "frequency": "How often they visit",
    "regularity": "Gaps between visits",
    "tenure": "Time as a customer",
    "money": "Spending",
    "lapses": "Earlier lapses",
}


def count(value: float | None) -> str:
    return MISSING if value is None else f"{round(value):,}"


def amount(value: float | None) -> str:
    """With no currency, which the inputs do not state."""
    return MISSING if value is None else f"{value:,.2f}"


def round_amount(value: float) -> str:
    return count(value) if abs(value) >= 100 else amount(value)


def decimal(value: float | None) -> str:
    return MISSING if value is None else f"{value:.3f}"


def percent(share: float | None, places: int = 0) -> str:
    """Rounding never turns a chance into none, or into a certainty."""
    if share is None:
        return MISSING
    step = 10 ** -(places + 2)
    if 0 < share <= step / 2:
        return f"<{step:.{places}%}"
    if 1 - step / 2 <= share < 1:
        return f">{1 - step:.{places}%}"
    return f"{share:.{places}%}"


def day(value: date | None) -> str:
    return MISSING if value is None else f"{value.day} {value:%b %Y}"


def month(value: date) -> str:
    return f"{value:%B %Y}"


def month_count(number: int) -> str:
    return f"{number} month{'s' * (number != 1)}"


def words(name: str) -> str:
    spaced = name.replace("_", " ")
    return spaced[:1].upper() + spaced[1:]


def topic(kind: str | None, name: str | None) -> str:
    if name is None:
        return "No single factor"
    if kind == "event":
        return f"Use of “{name}”"
    return TOPICS[name] if kind == "built_in" and name in TOPICS else words(name)
