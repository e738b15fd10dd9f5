"""The options that say how a table is read, and reading it by them."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from concrete_desktop.cli.common.options import split_assignment
from concrete_desktop.cli.common.questions import refusal
from concrete_desktop.datasets.dataset import Dataset, build_dataset
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.names import LEDGER_HEADER
from concrete_desktop.messages import listed, tr
from concrete_desktop.quantities.specimen import (
    UNSTATED,
    Specimen,
    check_factors,
    parse_factors,
    parse_specimen,
)
from concrete_desktop.tables.files.text import ENCODINGS
from concrete_desktop.tables.headers.columns import Column, Match, reassigned
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.table import Table

if TYPE_CHECKING:
    from concrete_desktop.production.keeping.ledger import Ledger

_MARKS = {"point": ".", "comma": ","}


def add_table_arguments(parser: argparse.ArgumentParser, name: str = "TABLE") -> None:
    parser.add_argument("table", metavar=name, type=Path, help="a CSV or Excel file")
    parser.add_argument("--sheet", help="the workbook's sheet (default: the best match)")
    parser.add_argument("--encoding", choices=ENCODINGS, help="of a CSV file (default: detected)")
    parser.add_argument("--decimal", choices=_MARKS, help="the decimal mark (default: detected)")
    parser.add_argument("--blank-is-none", action="store_true", help="read a blank ingredient as 0")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="HEADER=QUANTITY[:UNIT]",
        help="match a header or letter to a quantity, extra, category or ignore; repeatable",
    )


def add_dataset_arguments(parser: argparse.ArgumentParser, name: str = "TABLE") -> None:
    def basis(text: str) -> Specimen:
        parsed = parse_specimen(text)
        if text != UNSTATED.key and not (parsed.shape and parsed.size):
            raise argparse.ArgumentTypeError('give a shape and a size in mm, such as "cube 150"')
        return parsed

    add_table_arguments(parser, name)
    parser.add_argument(
        "--factor",
        action="append",
        default=[],
        metavar="SPECIMEN=FACTOR",
        help='to the 150 mm cube: "cylinder 150=1.25", or "cube 100 high=0.93" from 60 MPa up',
    )
    parser.add_argument(
        "--basis", type=basis, default=UNSTATED, help='the specimen: "cube 150", "cylinder 150"...'
    )


def open_table(
    arguments: argparse.Namespace, vocabulary: Vocabulary = LAB_VOCABULARY
) -> tuple[Table, list[Column]]:
    table = table_of(arguments, vocabulary)
    return table, _as_matched(arguments, table, match_columns(table, vocabulary), vocabulary)


def table_of(arguments: argparse.Namespace, vocabulary: Vocabulary = LAB_VOCABULARY) -> Table:
    table = read_table(arguments.table, arguments.sheet, arguments.encoding, vocabulary)
    return replace(table, mark=_MARKS.get(arguments.decimal), blank_is_none=arguments.blank_is_none)


def _as_matched(
    arguments: argparse.Namespace,
    table: Table,
    proposed: list[Column],
    vocabulary: Vocabulary = LAB_VOCABULARY,
) -> list[Column]:
    matches = []
    for assignment in arguments.column:
        header, target = split_assignment(assignment, "HEADER=QUANTITY")
        role, _, unit = target.partition(":")
        matches.append(Match(table.column_index(header), role.lower(), unit))
    return reassigned(proposed, matches, vocabulary)


def with_options_applied(
    arguments: argparse.Namespace, table: Table, saved: "Ledger | None"
) -> KeptTable:
    """What a saved ledger says of itself holds wherever no option says otherwise."""
    start = saved or KeptTable(table, match_columns(table), UNSTATED, {})
    table = replace(start.table, blank_is_none=start.table.blank_is_none or table.blank_is_none)
    columns = _as_matched(arguments, table, start.columns)
    basis = start.basis if arguments.basis == UNSTATED else arguments.basis
    factors = dict(split_assignment(text, "SPECIMEN=FACTOR") for text in arguments.factor)
    check_factors(factors)
    return KeptTable(table, columns, basis, start.factors | factors)


def open_dataset(arguments: argparse.Namespace) -> Dataset:
    table = table_of(arguments)
    saved = None
    if LEDGER_HEADER in table.headers:
        from concrete_desktop.library.ledger_file import saved_ledger  # slow to load

        saved = saved_ledger(table)
    opened = with_options_applied(arguments, table, saved)
    return build_dataset(opened.table, opened.columns, opened.basis, parse_factors(opened.factors))


def open_settled_dataset(arguments: argparse.Namespace) -> Dataset:
    return settled(open_dataset(arguments))


def settled(dataset: Dataset) -> Dataset:
    """For training, which a table with an open question is not ready for."""
    if dataset.questions:
        raise refusal(dataset.questions, dataset.table)
    return dataset


def unused_headers(dataset: Dataset) -> list[str]:
    return [column.header for column in dataset.columns if column.quantity is None]


def print_unused(dataset: Dataset) -> None:
    if unused := unused_headers(dataset):
        print(tr("Not used: {headers}", headers=listed(unused)))
