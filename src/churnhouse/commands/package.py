"""Print a packages.yml that names the dbt package which came with this library."""

import sys
from argparse import ArgumentParser, Namespace

from churnhouse.scaffold import package


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(options: Namespace, extra_arguments: list[str]) -> None:
    if extra_arguments:
        sys.exit(f"churnhouse package takes no arguments, but got {extra_arguments[0]}.")
    print(package.packages_yml(), end="")
