"""The profile type `churnhouse_spark`."""

from importlib.util import find_spec

from dbt_common.exceptions import DbtRuntimeError

if not (find_spec("pyspark") and find_spec("dbt.adapters.spark")):
    raise DbtRuntimeError(
        "Spark needs churnhouse's extra. Run: make build TARGET=spark\n"
        "Outside a checkout, install churnhouse[spark] from where you had churnhouse."
    )

from .adapter import Plugin

__all__ = ["Plugin"]
