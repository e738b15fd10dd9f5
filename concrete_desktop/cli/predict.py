"""Add a predicted strength and its 90 percent interval to every row of a table."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.options import add_model_argument, open_model
from concrete_desktop.cli.common.output import warn, warn_findings
from concrete_desktop.cli.common.questions import refusal
from concrete_desktop.cli.common.tables import add_table_arguments, open_table
from concrete_desktop.datasets.questions.question import UnansweredError
from concrete_desktop.messages import tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.models.whole_table.predict import predict_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    add_table_arguments(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help=".csv or .xlsx")


def run(arguments: argparse.Namespace) -> None:
    model = open_model(arguments.model)
    table, columns = open_table(arguments)
    try:
        predicted = predict_table(model, table, columns)
    except UnansweredError as error:
        raise refusal([error.question], table) from error
    predicted.save(arguments.out)
    warn_findings(table.source, predicted.notes)
    for caution in cautions(model):
        warn(caution)
    print(predicted.summary())
    if level := level_summary(model):
        print(level)
    print(tr("Saved {path}; estimates in {unit}", path=arguments.out, unit=model.unit_words))
