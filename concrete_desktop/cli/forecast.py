"""Forecast each pour of a ledger that lacks its result, with its chance of reaching the grade."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.ledgers import add_ledger_arguments, open_pours
from concrete_desktop.cli.common.options import model_path, open_model
from concrete_desktop.cli.common.output import print_report_table, terminal_progress, warn
from concrete_desktop.messages import tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.production.forecast_file import save_forecasts
from concrete_desktop.production.forecasting.forecasting import check_model
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.learning.track_record import NO_TRACK_RECORD, track_record
from concrete_desktop.production.review import review
from concrete_desktop.reports.content.production.tables import outlook_table
from concrete_desktop.tables.files.export import check_table_name

_MOST_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_ledger_arguments(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help=".csv or .xlsx")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", type=model_path, help="in place of learning from the ledger")
    source.add_argument(
        "--track-record", action="store_true", help="also show how past forecasts would have done"
    )


def run(arguments: argparse.Namespace) -> None:
    check_table_name(arguments.out)
    pours = open_pours(arguments)
    with terminal_progress() as progress:
        model = open_model(arguments.model) if arguments.model else learn(pours, progress)
        record = track_record(pours, progress) if arguments.track_record else None
    if model and arguments.model:
        check_model(pours, model)
        for caution in cautions(model):
            warn(caution)
    found = review(pours, model)
    count = save_forecasts(found, arguments.out)
    for why in found.why_chances_are_unknown():
        warn(why)
    print(found.headline())
    print_report_table(outlook_table(pours, found.risks[:_MOST_SHOWN]))
    if arguments.track_record:
        print(record.summary(pours.unit) if record else NO_TRACK_RECORD)
    print(tr("Saved {count:,} pours to {path}", count=count, path=arguments.out))
