"""Run a published study, or a sweep of one method, on a table."""

import argparse

from concrete_desktop.cli.common.experiments import add_experiment_arguments, run_and_print
from concrete_desktop.cli.common.options import (
    add_method_arguments,
    given_seed,
    given_settings,
)
from concrete_desktop.cli.common.tables import open_settled_dataset
from concrete_desktop.learners.catalogue import AUTO
from concrete_desktop.learners.settings import REPEATS
from concrete_desktop.messages import InputError, msg
from concrete_desktop.training.experiments.presets import PRESETS
from concrete_desktop.training.experiments.sweeps import SUBSETS, SWEEPS
from concrete_desktop.training.plan import TrainingPlan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=[*PRESETS, *SWEEPS], help="a study or a sweep")
    add_experiment_arguments(parser)
    parser.add_argument(
        "--splits", metavar="N", help="a study's random splits (default: more for a small table)"
    )
    add_method_arguments(parser)
    parser.add_argument("--values", default="", help='a sweep\'s values, such as "4 8 12"')
    parser.add_argument(
        "--subset", action="append", default=[], metavar="A,B,C", help="of inputs; repeatable"
    )


def run(arguments: argparse.Namespace) -> None:
    seed = given_seed(arguments)
    dataset = open_settled_dataset(arguments)
    if arguments.name in PRESETS:
        if arguments.method != AUTO or arguments.set or arguments.values or arguments.subset:
            raise InputError(msg("--method, --set, --values and --subset go with a sweep"))
        repeats = int(REPEATS.parse(arguments.splits or REPEATS.default))
        experiment = PRESETS[arguments.name].experiment(dataset, seed, repeats)
    else:
        if arguments.splits:
            raise InputError(msg("--splits goes with a published study"))
        if arguments.values and arguments.name == SUBSETS:
            raise InputError(msg("the sweep of inputs takes subsets, and no values"))
        plan = TrainingPlan(arguments.method, given_settings(arguments), seed)
        subsets = [[name.strip() for name in text.split(",")] for text in arguments.subset]
        experiment = SWEEPS[arguments.name].experiment(dataset, plan, arguments.values, subsets)
    run_and_print(dataset, experiment, arguments)
