"""Write a blank table to fill in."""

import argparse
from pathlib import Path

from concrete_desktop.messages import InputError, located, msg, tr
from concrete_desktop.reports.templates import TEMPLATES, write_template


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=TEMPLATES)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help=".xlsx or .csv")


def run(arguments: argparse.Namespace) -> None:
    if arguments.out.exists():  # it may have been filled in since
        raise InputError(located(msg("this file exists; choose a new name"), arguments.out.name))
    write_template(arguments.kind, arguments.out)
    print(tr("Saved {path}", path=arguments.out))
