"""Judge a ledger's lots by GB/T 50107, EN 206 or ACI 318."""

import argparse
import math
from collections.abc import Collection

from concrete_desktop.cli.common import ledgers
from concrete_desktop.cli.common.options import add_json_argument
from concrete_desktop.cli.common.output import findings_json, print_json, print_report_table
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import msg
from concrete_desktop.production.lot import PERIODS, Lot, Selection
from concrete_desktop.production.lots import judge_lots
from concrete_desktop.production.months import typed_day
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import review
from concrete_desktop.reports.content.production.lot_sheet import conclusion, lot_sheets, remarks
from concrete_desktop.reports.content.production.tables import (
    lots_table,
    method_words,
    period_words,
    working_table,
)
from concrete_desktop.reports.writing import check_report_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ledgers.add_ledger_arguments(parser, needs_rule=True)
    parser.add_argument("--period", choices=PERIODS, default="all", help="default: %(default)s")
    parser.add_argument("--by", choices=("grade", "mix"), default="grade", help="default: grade")
    parser.add_argument("--from", dest="first", metavar="DATE", help="the first casting date")
    parser.add_argument("--to", dest="last", metavar="DATE", help="the last casting date")
    parser.add_argument("--known-sigma", action="store_true", help="that method of GB/T 50107")
    parser.add_argument("--least-sigma", metavar="MPA", help="a floor under EN 206")
    add_json_argument(parser)
    ledgers.add_report_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.report:
        check_report_name(arguments.report)
    selection = Selection(
        arguments.period,
        arguments.by == "mix",
        typed_day(arguments.first) if arguments.first else -math.inf,
        typed_day(arguments.last) if arguments.last else math.inf,
    )
    pours = ledgers.open_pours(arguments)
    if not pours.grades:
        raise pours.dataset.error(msg("no pour has a design grade. Add a column, or --grade C30"))
    if selection.needs_dates:
        pours.check_dated()
    lots = judge_lots(review(pours, ledgers.model_for(pours)), selection)
    confirmed = ledgers.confirmed_rules(arguments)
    if not arguments.json:
        _print(pours, lots, confirmed)
    if arguments.report:
        ledgers.save_report(lot_sheets(pours, lots, confirmed), arguments)
    if arguments.json:
        found = [_json(pours, lot, list(map(str, remarks(lot, confirmed)))) for lot in lots]
        print_json({"lots": found, "unit": "MPa", "findings": findings_json(pours.findings)})


def _print(pours: Pours, lots: list[Lot], confirmed: Collection[str]) -> None:
    print_report_table(lots_table(pours, lots))
    for lot in lots:
        print(f"\n{lot.name}  {period_words(lot)}\n{conclusion(pours, lot)}")
        if lot.working:
            print(method_words(pours, lot))
            print_report_table(working_table(pours, lot))
        for remark in remarks(lot, confirmed):
            print(remark)


def _json(pours: Pours, lot: Lot, notes: list[str]) -> dict[str, object]:
    def in_mpa(value: float) -> float | None:
        return None if math.isnan(value) else round(value * lot.unit.factor, 4)

    def iso(day: float) -> str | None:
        return None if math.isnan(day) else str(date_of(day))

    return {
        "grade": lot.grade.name if lot.grade else None,
        "mix": lot.mix or None,
        "from": iso(lot.first_day),
        "to": iso(lot.last_day),
        "count": len(lot.tested),
        "pending": lot.pending,
        "mean": in_mpa(lot.mean),
        "deviation": in_mpa(lot.deviation),
        "lowest": in_mpa(lot.lowest),
        "verdict": lot.verdict,
        "chance": None if math.isnan(lot.chance) else lot.chance,
        "conclusion": str(conclusion(pours, lot)),
        "method": str(lot.working.method) if lot.working else None,
        "working": working_table(pours, lot, lot.unit).rows,
        "remarks": notes,
    }
