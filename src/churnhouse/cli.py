"""The `churnhouse` command. Each of its subcommands is a module in `churnhouse.commands`."""

import argparse
import importlib
import pkgutil

from churnhouse import __version__, commands


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="churnhouse")
    parser.add_argument("--version", action="version", version=__version__)
    subparsers = parser.add_subparsers(dest="command", required=True)
    for each in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{each.name}")
        own = subparsers.add_parser(each.name, help=command.__doc__, description=command.__doc__)
        own.set_defaults(run=command.run)
        command.add_arguments(own)
    options, dbt_options = parser.parse_known_args(arguments)
    options.run(options, dbt_options)
