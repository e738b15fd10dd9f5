"""Train a model, test it on unseen data and save it."""

import argparse
from dataclasses import asdict, replace
from pathlib import Path

from concrete_desktop.cli.common.files import refuse_existing
from concrete_desktop.cli.common.options import (
    add_json_argument,
    add_method_arguments,
    add_seed_argument,
    given_seed,
    given_settings,
    model_path,
    open_model,
)
from concrete_desktop.cli.common.output import (
    findings_json,
    print_json,
    terminal_progress,
    warn,
    warn_findings,
)
from concrete_desktop.cli.common.tables import (
    add_dataset_arguments,
    open_dataset,
    print_unused,
    settled,
)
from concrete_desktop.datasets.context import date_of
from concrete_desktop.learners.catalogue import AUTO, method_title, method_with
from concrete_desktop.library.names import MODEL_SUFFIX
from concrete_desktop.messages import N_, InputError, listed, msg, tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.model_file import load_model, save_model
from concrete_desktop.models.summaries import fit_summary, summaries
from concrete_desktop.models.target import TARGETS
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.tables.files.disk import refuse_protected
from concrete_desktop.tables.files.stored import to_plain
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.targets import usual_target
from concrete_desktop.training.train import TrainingResult, train


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_dataset_arguments(parser)
    parser.add_argument("--out", metavar="MODEL", type=Path, required=True, help="a .cdmodel file")
    add_method_arguments(parser)
    parser.add_argument("--adapt", metavar="MODEL|starter", type=model_path, help="start from it")
    parser.add_argument(
        "--target", choices=TARGETS, help="default: strength, or slump if the table has only that"
    )
    add_seed_argument(parser)
    parser.add_argument(
        "--validate", metavar="mix|row|forward|none|COLUMN", help="to hold out, beside the default"
    )
    parser.add_argument("--name", help="the model's name (default: the table and the method)")
    parser.add_argument(
        "--without-tests", action="store_true", help="keep the table's rows out of the model file"
    )
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    settings = given_settings(arguments)
    seed = given_seed(arguments)
    base = None
    if arguments.adapt:
        if arguments.method != AUTO or settings:
            raise InputError(msg("--adapt takes no --method and no --set"))
        base = open_model(arguments.adapt)
    dataset = open_dataset(arguments)
    target = TARGETS[arguments.target] if arguments.target else usual_target(dataset)
    dataset = settled(dataset.with_target(target.name))
    _check_model_name(arguments.out)
    with terminal_progress() as progress:
        method = method_with(arguments.method, settings, dataset, target=target)
        plan = TrainingPlan(
            method.name, settings, seed, arguments.validate, base=base, target=target
        )
        result = train(dataset, plan, progress)
    model = replace(result.model, name=arguments.name or result.model.name)
    if arguments.without_tests:
        model = model.without_tests()
    result = replace(result, model=model)  # so that what is printed is true of the file
    save_model(model, arguments.out)
    warn_findings(dataset.table.source, result.findings)
    for caution in cautions(model):
        warn(caution)
    if arguments.without_tests and model.reveals_mixes:
        warn(tr("The mixes' proportions can still be read from this model's file."))
    if arguments.json:
        print_json(_as_json(result))
    else:
        _print_summary(result)
        print_unused(dataset)
        if arguments.without_tests:
            print(tr("Saved {path}", path=arguments.out))
        else:
            print(tr("Saved {path}, which holds the tests", path=arguments.out))


def _check_model_name(path: Path) -> None:
    """Other commands' --out is a table, and a model must not replace one by a slip."""
    refuse_protected(path)
    if path.is_file() and path.stat().st_size and path.suffix.lower() != MODEL_SUFFIX:
        try:
            load_model(path)
        except InputError:
            refuse_existing(path)


def _as_json(result: TrainingResult) -> dict[str, object]:
    model = result.model
    return {
        "method": model.method,
        "settings": model.settings,
        "seed": model.seed,
        "rows": model.rows,
        "rows_left_out": result.rows_left_out,
        "target": model.target.name,
        "inputs": [*model.input_names, *model.context_names],
        "basis": model.basis.key,
        "equation": model.equation(),
        "description": str(model.description()),
        "filled": {each.name: each.unknown for each in model.inputs if each.unknown},
        "validation": [each.as_json() for each in model.validations],
        "coverage": [asdict(band) for band in model.coverage],
        "adaptation": to_plain(model.adaptation),
        "laws_broken": to_plain(list(model.breaches)),
        "level_shift": _level_shift(model),
        "slump": model.slump and {"validation": [v.as_json() for v in model.slump.validations]},
        "findings": findings_json(result.findings),
    }


def _level_shift(model: TrainedModel) -> dict[str, object] | None:
    if model.drift is None or (shift := model.drift.shift) is None:
        return None
    return {"since": date_of(shift.day).isoformat(), "share": shift.share}


def _print_summary(result: TrainingResult) -> None:
    model = result.model
    template = N_("{method} on {rows} rows ({left_out} left out); slump in {unit}")
    if model.target.has_specimen:
        template = N_("{method} on {rows} rows ({left_out} left out); strengths in {unit}")
    print(
        tr(
            template,
            method=method_title(model.method),
            rows=model.rows,
            left_out=result.rows_left_out,
            unit=model.unit_words,
        )
    )
    print(tr("Inputs: {names}", names=listed([*model.input_names, *model.context_names])))
    if model.derived:
        print(tr("Worked out: {names}", names=listed(each.name for each in model.derived)))
    print(fit_summary(model))
    for validation in model.validations:
        print(validation.summary(model.target))
    for line in summaries(model):
        print(line)
    if model.validations:
        print(result.held_out[0].largest_residuals)
