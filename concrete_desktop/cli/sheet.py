"""Write a model's one-page PDF sheet."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.files import start_qt_for
from concrete_desktop.cli.common.options import add_model_argument, open_model
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.model_sheet import write_model_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="a .pdf file")


def run(arguments: argparse.Namespace) -> None:
    model = open_model(arguments.model)
    start_qt_for([arguments.out])
    print(tr("Saved {path}", path=write_model_sheet(model, arguments.out)))
