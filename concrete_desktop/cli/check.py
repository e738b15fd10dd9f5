"""Read a table and list its columns and problems."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.options import add_json_argument
from concrete_desktop.cli.common.output import findings_json, padded, print_json
from concrete_desktop.cli.common.questions import refusal, with_options
from concrete_desktop.cli.common.tables import (
    add_dataset_arguments,
    open_dataset,
    print_unused,
    unused_headers,
)
from concrete_desktop.datasets.clean import clean_table
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import listed, msg, tr
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.finding import Finding, merged


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_dataset_arguments(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, help="the usable tests, one a row")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    dataset = open_dataset(arguments)
    if not any(column.quantity for column in dataset.columns) and not dataset.questions:
        raise dataset.error(
            msg(
                "no column was recognised among: {headers}. "
                'Name them with --column "HEADER=QUANTITY", such as --column "A=strength"',
                headers=listed(dataset.table.headers),
            )
        )
    if arguments.out:
        if dataset.questions:
            raise refusal(dataset.questions, dataset.table)
        write_table(arguments.out, *clean_table(dataset))
    questions = [Finding(with_options(each, dataset.table)) for each in dataset.questions]
    findings = [*questions, *dataset.findings()[len(questions) :]]
    if arguments.json:
        print_json(_as_json(dataset, findings))
    else:
        _print_summary(dataset, findings)


def _as_json(dataset: Dataset, findings: list[Finding]) -> dict[str, object]:
    record = dataset.record
    return {
        "rows": dataset.test_count,
        "usable_rows": int(dataset.usable_rows().sum()),
        "mixes": dataset.mix_count(),
        "kind": dataset.kind,
        "basis": dataset.basis.key,
        "columns": {
            name: {"header": record.headers[name], "mean": _mean(dataset, name)}
            for name in record.quantities
        },
        "unused": unused_headers(dataset),
        "findings": findings_json(findings),
    }


def _print_summary(dataset: Dataset, findings: list[Finding]) -> None:
    print(dataset.summary())
    for name, quantity in dataset.record.quantities.items():
        header = dataset.record.headers[name]
        if name not in dataset.record.numeric:
            print(f"  {padded(name, 46)} “{header}”")
            continue
        mean = _mean(dataset, name)
        words = tr("mean {value}", value="-" if mean is None else quantity.amount(mean))
        print(f"  {padded(name, 24)} {padded(words, 21)} “{header}”")
    basis = tr("not stated") if dataset.basis == UNSTATED else dataset.basis.title
    print(tr("Strength basis: {basis}", basis=basis))
    print_unused(dataset)
    for finding in (each for like in merged(findings) for each in like.findings):
        is_kept = finding.cell and not finding.left_out
        print(tr("{finding} (kept)", finding=finding) if is_kept else finding)


def _mean(dataset: Dataset, name: str) -> float | None:
    if name not in dataset.record.numeric or not len(known := dataset.known(name)):
        return None
    return float(known.mean())
