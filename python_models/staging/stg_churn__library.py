from importlib import import_module
from importlib.util import find_spec
from typing import Any


def model(dbt: Any, session: Any) -> Any:
    """Uses nothing of the library, which may be of any version, or absent."""
    library = import_module("churnhouse") if find_spec("churnhouse") else None
    # The first release did not state its version. A mere folder of that name has no file.
    version = getattr(library, "__version__", "0.1.0") if getattr(library, "__file__", "") else ""
    return session.sql(f"select '{version}' as library_version")
