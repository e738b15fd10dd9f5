"""The options that the commands on a ledger share."""

import argparse
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from concrete_desktop.cli.common.files import start_qt_for
from concrete_desktop.cli.common.options import split_assignment
from concrete_desktop.cli.common.output import terminal_progress, warn_findings
from concrete_desktop.cli.common.questions import refusal
from concrete_desktop.cli.common.tables import (
    add_dataset_arguments,
    table_of,
    with_options_applied,
)
from concrete_desktop.datasets.questions.asking import open_questions
from concrete_desktop.library.ledger_file import saved_ledger
from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.forecasting.hardening import CEMENTS
from concrete_desktop.production.grades import check_grade
from concrete_desktop.production.keeping.grouping import RepeatedRowsError
from concrete_desktop.production.keeping.ledger import Ledger, in_plain_cells, likely_standard
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.learning.learning import learn
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.settings import (
    DETAILS,
    GRADE_AGE,
    LEAST_SIGMA,
    SETS,
    SPECIMENS,
    LedgerSettings,
)
from concrete_desktop.production.unchecked import UNCHECKED_RULES
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.numbers import parse_typed
from concrete_desktop.reports.document import Document
from concrete_desktop.reports.writing import write_document


def add_ledger_arguments(parser: argparse.ArgumentParser, *, needs_rule: bool = False) -> None:
    add_dataset_arguments(parser, "LEDGER")
    parser.add_argument(
        "--rule",
        choices=ACCEPTANCE_STANDARDS,
        required=needs_rule,
        help="the standard" if needs_rule else "the standard (default: by the grades' form)",
    )
    parser.add_argument("--age", help=f"of the grades, in days (default: {USUAL_AGE:g})")
    parser.add_argument(
        "--grade",
        action="append",
        default=[],
        metavar="[MIX=]GRADE",
        help="for pours that state none; repeatable",
    )
    parser.add_argument(
        "--rows", choices=(SETS, SPECIMENS), default="", help="what a pour's rows of one age are"
    )
    parser.add_argument("--cement", choices=CEMENTS, help="for forecasts without history")
    parser.set_defaults(known_sigma=False, least_sigma=None, mask=False, detail=[])


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--report", metavar="FILE", type=Path, help=".pdf, .docx or .xlsx")
    parser.add_argument(
        "--detail",
        action="append",
        default=[],
        metavar="NAME=TEXT",
        help=f"printed: {', '.join(DETAILS)}",
    )
    parser.add_argument(
        "--confirmed-by", metavar="NAME", help="who has checked the unchecked rules"
    )


def open_pours(arguments: argparse.Namespace) -> Pours:
    table = table_of(arguments)
    saved = saved_ledger(table)
    opened = with_options_applied(arguments, table, saved)
    table = opened.table
    columns = for_a_ledger(table, opened.columns)
    if questions := open_questions(table, columns):
        raise refusal(questions, table)
    usual = (
        saved.settings if saved else LedgerSettings(likely_standard(table, columns, opened.basis))
    )
    settings = _settings(arguments, usual)
    ledger = Ledger(in_plain_cells(table, columns), columns, opened.basis, opened.factors, settings)
    try:
        pours = read_pours(ledger)
    except RepeatedRowsError as error:
        hint = msg("{question} Add --rows specimens or --rows sets.", question=error.message)
        raise InputError(hint) from error
    warn_findings(table.source, pours.findings, is_listed_by_check=False)
    return pours


def model_for(pours: Pours) -> TrainedModel | None:
    """None too where no result is awaited."""
    with terminal_progress() as progress:
        return learn(pours, progress) if len(pours.awaited) else None


def confirmed_rules(arguments: argparse.Namespace) -> Collection[str]:
    return [rule.key for rule in UNCHECKED_RULES if (arguments.confirmed_by or "").strip()]


def save_report(document: Document, arguments: argparse.Namespace) -> None:
    start_qt_for([arguments.report])
    write_document(document, arguments.report)
    if not arguments.json:
        print(tr("Saved {path}", path=arguments.report))


def _settings(arguments: argparse.Namespace, usual: LedgerSettings) -> LedgerSettings:
    assignments = (text.rpartition("=") for text in arguments.grade)
    grades = {code.strip(): grade for code, _, grade in assignments}
    for grade in grades.values():
        check_grade(grade)
    details = dict(split_assignment(text, "NAME=TEXT") for text in arguments.detail)
    if unknown := details.keys() - DETAILS.keys():
        cause = N_("“{name}” is no detail. Use one of: {all}")
        raise InputError(msg(cause, name=min(unknown), all=", ".join(DETAILS)))
    age = arguments.age
    sigma = arguments.least_sigma
    return replace(
        usual,
        standard=arguments.rule or usual.standard,
        age=usual.age if age is None else parse_typed(age, GRADE_AGE),
        grades=usual.grades | grades,
        repeated_rows=arguments.rows or usual.repeated_rows,
        cement=arguments.cement or usual.cement,
        has_known_sigma=arguments.known_sigma or usual.has_known_sigma,
        least_sigma=usual.least_sigma if sigma is None else parse_typed(sigma, LEAST_SIGMA),
        scheme="mask" if arguments.mask else usual.scheme,
        details=usual.details | details,
    )
