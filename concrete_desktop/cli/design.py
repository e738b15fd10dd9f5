"""Propose trial mixes for a grade or a strength, and a slump."""

import argparse
from pathlib import Path

from concrete_desktop.cli import design_entries
from concrete_desktop.cli.common.files import refuse_existing, refuse_shared_names, start_qt_for
from concrete_desktop.cli.common.options import add_json_argument, add_model_argument, open_model
from concrete_desktop.cli.common.output import (
    print_json,
    print_table,
    terminal_progress,
    warn,
    warn_findings,
)
from concrete_desktop.cli.common.tables import settled
from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.mixing import trials, wording
from concrete_desktop.mixing.batching import read_batch
from concrete_desktop.mixing.book.three_trials import BookProposal, by_the_book
from concrete_desktop.mixing.remarks import TRIAL_ONLY
from concrete_desktop.mixing.routes import Route, by_the_model, to_learn_from
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.reports.content.batch_sheet import check_sheet_name, write_batch_sheet
from concrete_desktop.reports.content.calculation_sheet import calculation_sheet
from concrete_desktop.reports.writing import check_report_name, write_document
from concrete_desktop.tables.files.export import check_table_name, write_table
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    route = parser.add_mutually_exclusive_group()
    route.add_argument("--book", action="store_true", help="calculate by JGJ 55")
    route.add_argument("--next", action="store_true", help="the trials that would teach most")
    design_entries.add_arguments(parser)
    for name, words in {
        "trials": "a table of trials and their results, to learn from",
        "to-cast": "save the mixes as such a table, to fill in",
        "calculation": "the sheet of --book: .pdf, .docx or .xlsx",
        "out": "batch sheet: .pdf, .docx, .xlsx or .csv",
    }.items():
        parser.add_argument(f"--{name}", metavar="FILE", type=Path, help=words)
    parser.add_argument("--mix", metavar="N", type=int, default=1, help="for the sheet (default 1)")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    paths = list(filter(None, (arguments.out, arguments.calculation, arguments.to_cast)))
    if arguments.out:
        check_sheet_name(arguments.out)
    if arguments.calculation:
        check_report_name(arguments.calculation)
    if arguments.to_cast:
        check_table_name(arguments.to_cast)
        refuse_existing(arguments.to_cast)
    refuse_shared_names(paths)
    model = open_model(arguments.model)
    entries = design_entries.entries_of(model, arguments)
    cast = _read_trials(arguments.trials, model) if arguments.trials else []
    route: Route = by_the_model
    if arguments.book:
        route = by_the_book
    elif arguments.next:
        route = to_learn_from
    with terminal_progress() as progress:
        found = route(model, entries, cast, progress)
    if not 1 <= arguments.mix <= len(found.mixes):
        raise InputError(msg("--mix must be from 1 to {count}", count=len(found.mixes)))
    mix = found.mixes[arguments.mix - 1]
    batch = read_batch(mix.masses, entries)
    for caution in cautions(found.request.model) if found.request else ():
        warn(caution)
    _print(found, arguments.json)
    start_qt_for(paths)
    if arguments.out:
        write_batch_sheet(found, mix, batch, arguments.out)
    if arguments.calculation and isinstance(found, BookProposal):
        write_document(calculation_sheet(found), arguments.calculation)
    if arguments.to_cast:
        _write_trials(found, model, arguments.to_cast)
    for path in paths:
        warn(tr("Saved {path}", path=path))


def _read_trials(path: Path, model: TrainedModel) -> list[trials.Trial]:
    table = read_table(path)
    dataset = settled(build_dataset(table, match_columns(table), model.basis))
    if dataset.basis != model.basis:
        cause = N_("the trials are for the {found}, and the model for the {own}")
        raise dataset.error(msg(cause, found=dataset.basis.title, own=model.basis.title))
    warn_findings(table.source, dataset.findings())
    return trials.trials_in(dataset)


def _write_trials(found: Proposal, model: TrainedModel, path: Path) -> None:
    typed = trials.with_mixes([], (mix.masses for mix in found.mixes))
    headers, rows = trials.table_for_a_file(typed, trials.keys_of(typed), model.basis)
    write_table(path, headers, rows, range(1, len(headers)))


def _print(found: Proposal, as_json: bool) -> None:
    notes = [*found.remarks, TRIAL_ONLY]
    steps = found.steps if isinstance(found, BookProposal) else []
    working = [tr("{label}: {value}", label=step.title, value=step.working) for step in steps]
    if as_json:
        print_json(
            {
                "target": found.specification.target.mean,
                "basis": found.specification.basis.key,
                "factor": found.request and found.request.factor,
                "slump": found.slump,
                "mixes": [vars(mix) | {"name": str(mix.name)} for mix in found.mixes],
                "steps": working,
                "notes": list(map(str, notes)),
            }
        )
        return
    first = found.mixes[0]
    print(tr("{label}: {value}", label=found.headline, value=first.name))
    print_table([[str(caption), text] for text, caption in wording.key_figures(found, first)])
    print(wording.key_context(found, first), *working, "", sep="\n")
    names = [str(mix.name) for mix in found.mixes]
    lines = ([title, *cells] for title, cells in wording.side_by_side(found.mixes).items())
    print_table([["", *names], *lines])
    print("", *notes, sep="\n")
