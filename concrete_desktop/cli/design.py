"""Propose the cheapest and the lowest-carbon trial mixes for a grade or a strength."""

import argparse
from collections.abc import Collection
from pathlib import Path

from concrete_desktop.cli.output import print_json, print_table, terminal_progress, warn
from concrete_desktop.cli.tables import add_json_argument, add_model_argument, split_assignment
from concrete_desktop.messages import InputError, listed, msg, tr
from concrete_desktop.mixing import request, target, wording
from concrete_desktop.mixing.design import Design, design
from concrete_desktop.mixing.materials import PROPERTIES
from concrete_desktop.models.model_file import load_model
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import CATEGORY_PREFIX, EXTRA_PREFIX
from concrete_desktop.reports.content.batch_sheet import check_sheet_name, write_batch_sheet

_NAMED = {
    "price": "a tonne: cement=450",
    "co2": "in kg a tonne: cement=850",
    "density": "in kg/m3: cement=3100",
    "least": "a limit: binder=300",
    "most": "a limit: water_binder=0.5. Nothing after the = lifts a default limit",
    "input": "another input of the model: max_aggregate_size=20",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("--grade", help="C30, C25/30, 30 MPa or 4000 psi")
    parser.add_argument("--rule", choices=target.GRADE_BASES, help="default: jgj55")
    for name, field in request.FIELDS.items():
        usual = f", default {request.DEFAULTS[name]}" if name in request.DEFAULTS else ""
        words = f"{field.title_with_unit}{usual}".replace("%", "%%")
        (wanted if name == "strength" else parser).add_argument(
            f"--{name}", metavar="N", help=words
        )
    for name, words in _NAMED.items():
        parser.add_argument(f"--{name}", action="append", default=[], metavar="NAME=N", help=words)
    parser.add_argument("--out", metavar="FILE", type=Path, help="batch sheet: .pdf, .xlsx or .csv")
    parser.add_argument("--mix", metavar="N", type=int, default=1, help="for the sheet (default 1)")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.out:
        check_sheet_name(arguments.out)
    model = load_model(arguments.model)
    asked = request.read_request(model, entries := _entries(model, arguments))
    litres = request.needed(entries, "litres")
    with terminal_progress() as progress:
        found = design(asked, progress)
    if not 1 <= arguments.mix <= len(found.mixes):
        raise InputError(msg("--mix must be from 1 to {count}", count=len(found.mixes)))
    if caution := model.caution():
        warn(caution)
    _print(found, arguments.json)
    if arguments.out:
        if arguments.out.suffix.lower() == ".pdf":
            from concrete_desktop.reports.headless import start_qt  # only a PDF needs Qt

            start_qt()
        write_batch_sheet(asked, found.mixes[arguments.mix - 1], litres, arguments.out)
        warn(tr("Saved {path}", path=arguments.out))


def _entries(model: TrainedModel, arguments: argparse.Namespace) -> dict[str, str]:
    if unfit := request.why_unfit(model):
        raise InputError(unfit)
    options = vars(arguments)
    entries = {k: options[k] for k in ("grade", "rule", *request.FIELDS) if options[k] is not None}
    if arguments.strength is not None:
        if stray := entries.keys() & {"rule", "deviation", "tests", "factor"}:
            raise InputError(msg("--{option} goes with --grade", option=min(stray)))
        entries["rule"] = target.STRENGTH
    others = {
        each.name.removeprefix(EXTRA_PREFIX): each.name for each in request.other_inputs(model)
    }
    others |= {each.name.removeprefix(CATEGORY_PREFIX): each.name for each in model.categories}
    if arguments.age is not None and "age" not in model.input_names:
        raise InputError(msg("--age needs a model whose tests state their ages"))
    known: dict[str, Collection[str]] = dict.fromkeys(PROPERTIES, request.ingredients_of(model))
    known |= dict.fromkeys(("least", "most"), request.limit_names(model)) | {"input": others}
    for option, names in known.items():
        for name, value in (split_assignment(text, "NAME=VALUE") for text in options[option]):
            if name not in names:
                cause = "--{option} does not know “{name}” for this model. It knows: {all}"
                raise InputError(msg(cause, option=option, name=name, all=listed(names) or "–"))
            entries[f"{option}.{others[name] if option == 'input' else name}"] = value
    return request.DEFAULTS | entries


def _print(found: Design, as_json: bool) -> None:
    asked = found.request
    notes = [wording.target_in_words(asked), *wording.remarks(asked), wording.TRIAL_ONLY]
    if as_json:
        print_json(
            {
                "target": asked.target.mean,
                "basis": asked.basis.key,
                "factor": asked.factor,
                "mixes": [vars(mix) | {"name": str(mix.name)} for mix in found.mixes],
                "notes": list(map(str, notes)),
            }
        )
        return
    titles, lines = wording.side_by_side(found)
    names = [str(mix.name) for mix in found.mixes]
    print_table(
        [["", *names], *([title, *line] for title, line in zip(titles, lines, strict=True))]
    )
    print(*notes, sep="\n")
