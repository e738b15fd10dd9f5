"""Train several methods on the same folds and rank them."""

import argparse

from concrete_desktop.cli.common.experiments import add_experiment_arguments, run_and_print
from concrete_desktop.cli.common.options import given_seed, split_assignment
from concrete_desktop.cli.common.tables import open_settled_dataset
from concrete_desktop.learners.catalogue import (
    EVALUATIONS,
    METHODS,
    choose_method,
    suitable_methods,
)
from concrete_desktop.learners.settings import SEEDS
from concrete_desktop.messages import InputError, msg
from concrete_desktop.training.experiments.comparison import EQUAL_EVALUATIONS, method_comparison


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_experiment_arguments(parser)
    parser.add_argument(
        "--method",
        action="append",
        choices=METHODS,
        help="repeatable (default: all that suit the table)",
    )
    parser.add_argument(
        "--evaluations",
        metavar="N",
        default=EQUAL_EVALUATIONS,
        help="for every search; 0 leaves each its own iterations (default: %(default)s)",
    )
    parser.add_argument("--seeds", metavar="N", default=SEEDS.default, help="default: %(default)s")
    parser.add_argument(
        "--hold-out",
        metavar="mix|forward|COLUMN",
        help="whole mixes, the latest pours, or each value of a column such as the study",
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="[METHOD.]SETTING=VALUE",
        help="for one method, or for all that have the setting; repeatable",
    )


def run(arguments: argparse.Namespace) -> None:
    seed = given_seed(arguments)
    evaluations = int(EVALUATIONS.parse(arguments.evaluations))
    dataset = open_settled_dataset(arguments)
    chosen = [choose_method(name, dataset.kind) for name in arguments.method or ()]
    chosen = chosen or suitable_methods(dataset)
    methods: dict[str, dict[str, str]] = {each.name: {} for each in chosen}
    for text in arguments.set:
        name, value = split_assignment(text, "[METHOD.]SETTING=VALUE")
        owner, _, setting = name.rpartition(".")
        having = [m.name for m in chosen if owner in ("", m.name) and m.has_setting(setting)]
        if not having:
            raise InputError(msg("no method being compared has the setting “{name}”", name=name))
        for method in having:
            methods[method][setting] = value
    seeds = int(SEEDS.parse(arguments.seeds))
    experiment = method_comparison(dataset, methods, seed, evaluations, seeds, arguments.hold_out)
    run_and_print(dataset, experiment, arguments)
