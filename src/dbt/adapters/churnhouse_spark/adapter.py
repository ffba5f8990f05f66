"""dbt-spark sends Python models only to Databricks. This subclass runs them in its own session."""

import os
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt.adapters.base.plugin import AdapterPlugin
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.spark.connections import SparkConnectionManager, SparkCredentials
from dbt.adapters.spark.impl import SparkAdapter
from pyspark.sql import SparkSession

TYPE = "churnhouse_spark"
# Spark's defaults are for a cluster: ports open to the network, and 200 tasks for every join.
ON_ONE_MACHINE = {
    "spark.driver.host": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.sql.shuffle.partitions": str(os.cpu_count()),
    # The daily sums are many small files, and a local disk lists and opens those at once.
    "spark.sql.sources.parallelPartitionDiscovery.threshold": "100000",
    "spark.sql.files.openCostInBytes": "65536",
    # A first build's thousands of warnings about partitions would bury dbt's log.
    "spark.log.level": "ERROR",
    # Most code runs for one short query, and optimizing all of it took 40% of the processor.
    "spark.driver.extraJavaOptions": (
        "-XX:+UseParallelGC -XX:ReservedCodeCacheSize=512m -XX:Tier4InvocationThreshold=200000 "
        "-XX:Tier4MinInvocationThreshold=100000 -XX:Tier4CompileThreshold=300000 "
        "-XX:Tier4BackEdgeThreshold=400000"
    ),
}
REQUIRED = {
    # Otherwise a night would replace every partition of the registry and the histories.
    "spark.sql.sources.partitionOverwriteMode": "dynamic",
    # Any other zone would skip or repeat an hour of the times that are held without one.
    "spark.sql.session.timeZone": "UTC",
}


@dataclass
class SessionCredentials(SparkCredentials):
    """`host` is a master, such as `local[*]` or `yarn`, or a Spark Connect server's `sc://` URL."""

    def __post_init__(self) -> None:
        super().__post_init__()
        host = str(self.host)
        key = "spark.remote" if host.startswith("sc://") else "spark.master"
        self.server_side_parameters |= REQUIRED | {key: host}
        # A Connect server is running already, so the driver's settings are its own.
        warnings.filterwarnings("ignore", "Failed to set spark.*CANNOT_MODIFY")
        if host.startswith("local"):
            os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
            self.server_side_parameters = ON_ONE_MACHINE | self.server_side_parameters

    @property
    def type(self) -> str:
        return TYPE


class SessionConnections(SparkConnectionManager):
    TYPE = TYPE


class SparkAdapterWithPython(SparkAdapter):
    ConnectionManager = SessionConnections

    def submit_python_job(
        self, parsed_model: dict[str, Any], compiled_code: str
    ) -> AdapterResponse:
        code = compile(compiled_code.strip(), parsed_model["original_file_path"], "exec")
        settings = self.config.credentials.server_side_parameters
        with self.connections.exception_handler(compiled_code):
            exec(code, {"spark": SparkSession.builder.config(map=settings).getOrCreate()})
        return AdapterResponse("OK")


Plugin = AdapterPlugin(
    SparkAdapterWithPython,  # type: ignore[arg-type]
    SessionCredentials,
    str(Path(__file__).parent),
    dependencies=["spark"],
)
