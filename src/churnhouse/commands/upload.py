"""Send this library to Snowflake. Other options, such as --target, go to dbt."""

import json
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoder", default=DEFAULT_ENCODER, help="the value of churn_text_encoder"
    )


def run(options: Namespace, dbt_options: list[str]) -> None:
    from dbt.cli.main import dbtRunner

    from churnhouse.warehouse import library

    if not find_spec("dbt.adapters.snowflake"):
        sys.exit(
            "Snowflake needs churnhouse's extra. Run: make build TARGET=snowflake\n"
            "Outside a checkout, install churnhouse[snowflake] from where you had churnhouse."
        )
    paths = [path.as_posix() for path in (library.zipped(), library.text_kit(options.encoder))]
    arguments = json.dumps({"paths": paths})
    operation = ["run-operation", "churnhouse.upload_library", "--args", arguments]
    sys.exit(not dbtRunner().invoke(operation + dbt_options).success)
