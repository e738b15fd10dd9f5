"""Say how much cement each mix of a ledger can spare today, or lacks."""

import argparse

from concrete_desktop.cli.common import ledgers
from concrete_desktop.cli.common.options import add_json_argument
from concrete_desktop.cli.common.output import print_json, print_table, terminal_progress, warn
from concrete_desktop.messages import InputError, listed, located, msg, tr
from concrete_desktop.mixing.entries import CHOICES, DEFAULTS
from concrete_desktop.mixing.improving.cement import improve
from concrete_desktop.mixing.improving.improvement import Improvement
from concrete_desktop.mixing.improving.status import mixes_with_results
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.review import review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ledgers.add_ledger_arguments(parser)
    parser.add_argument("--mix", metavar="CODE", help="default: every mix")
    parser.add_argument(
        "--risk", default="", metavar="N", help="%% of results under the grade (default: 5)"
    )
    parser.add_argument("--exposure", default="", metavar="CLASSES", help='such as "XC4 XF1"')
    parser.add_argument("--concrete", choices=CHOICES["concrete"][1], default=DEFAULTS["concrete"])
    parser.add_argument(
        "--price", default="", metavar="N", help='of a tonne of cement, or "150 per short ton"'
    )
    parser.add_argument("--co2", default="", metavar="N", help="in kg, of a tonne of cement")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    pours = ledgers.open_pours(arguments)
    mixes = mixes_with_results(pours)
    if arguments.mix is not None and arguments.mix not in mixes:
        raise InputError(located(msg("choose one of: {all}", all=listed(mixes)), "--mix"))
    with terminal_progress() as progress:
        reviewed = review(pours, learn(pours, progress))
    entries = {key: vars(arguments)[key] for key in ("risk", "exposure", "concrete")}
    entries |= {"price.cement": arguments.price, "co2.cement": arguments.co2}
    found = []
    problems = []
    for mix in mixes if arguments.mix is None else [arguments.mix]:
        try:
            found.append(improve(reviewed, mix, entries))
        except InputError as error:
            problems.append(located(error.message, mix) if mix else error.message)
    if not found:
        raise InputError(
            problems[0] if problems else msg("No mix has both a grade and enough results yet.")
        )
    for problem in problems:
        warn(problem)
    if arguments.json:
        print_json({"mixes": list(map(_json, found))})
        return
    for each in found:
        print(each.headline(), each.key_context(), sep="\n")
        lines = ([title, *cells] for title, cells in each.side_by_side().items())
        print_table([["", tr("Now"), tr("Proposed")], *lines])
        print(*each.remarks, "", sep="\n")


def _json(found: Improvement) -> dict[str, object]:
    return {
        "mix": found.mix,
        "level": found.status.level,
        "sigma": found.status.sigma,
        "target": found.target,
        "cement_change": found.change,
        "is_enough": found.is_enough,
        "masses": found.proposed,
        "cost_change": found.cost,
        "co2_change": found.co2,
        "notes": [str(found.headline()), *map(str, found.remarks)],
    }
