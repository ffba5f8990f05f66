"""Uses nothing of the library, which may be of any version, or absent."""

from typing import Any

try:
    import churnhouse

    # The first release did not state its version.
    VERSION = getattr(churnhouse, "__version__", "0.1.0")
except ModuleNotFoundError:
    VERSION = "not installed"


def model(dbt: Any, session: Any) -> Any:
    return session.sql(f"select '{VERSION}' as library_version")
