"""Find the lasting changes in a ledger's strengths, and write its monthly quality report."""

import argparse

from concrete_desktop.cli.common import ledgers
from concrete_desktop.cli.common.options import add_json_argument
from concrete_desktop.cli.common.output import findings_json, print_json, print_report_table
from concrete_desktop.datasets.context import date_of
from concrete_desktop.messages import tr
from concrete_desktop.production.control.alarms import TOO_FEW_TO_WATCH, Alarm
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.level_of_control import level_of_control, spans_of, unchecked_rules
from concrete_desktop.production.months import Month, month_to_report
from concrete_desktop.production.review import Review, review
from concrete_desktop.production.unchecked import cautions
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.content.production.tables import control_explanation, control_table
from concrete_desktop.reports.writing import check_report_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ledgers.add_ledger_arguments(parser)
    parser.add_argument("--mask", action="store_true", help="the usual mask, on late results")
    parser.add_argument(
        "--month", metavar="YYYY-MM", help="of the report (default: the last whole one)"
    )
    add_json_argument(parser)
    ledgers.add_report_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.report:
        check_report_name(arguments.report)
    pours = ledgers.open_pours(arguments)
    pours.check_dated()
    month = (
        Month.parse(arguments.month)
        if arguments.month
        else month_to_report(pours.days, pours.latest_day)
    )
    found = review(pours, ledgers.model_for(pours) if arguments.report else None)
    if not arguments.json:
        _print(found, arguments)
    if arguments.report:
        report = monthly_report(found, month, ledgers.confirmed_rules(arguments))
        ledgers.save_report(report, arguments)
    if arguments.json:
        print_json(
            {
                "alarms": list(map(_json, found.watch.alarms)),
                "enough_results": found.watch.has_begun,
                "findings": findings_json(found.findings),
            }
        )


def _print(found: Review, arguments: argparse.Namespace) -> None:
    pours = found.pours
    for alarm in found.watch.alarms:
        print(alarm.words())
    if not found.watch.alarms:
        print(tr("No lasting change was found.") if found.watch.has_begun else TOO_FEW_TO_WATCH)
    for finding in found.odd_results:
        print(finding)
    span, first_day = spans_of(found)[0]
    mixes = level_of_control(pours, first_day)
    print(f"\n{span}")
    print_report_table(control_table(pours, mixes))
    print(control_explanation(pours))
    rules = unchecked_rules(mixes)
    rules += SCHEMES[pours.settings.scheme].unchecked
    for caution in cautions(rules, ledgers.confirmed_rules(arguments)):
        print(caution)


def _json(alarm: Alarm) -> dict[str, object]:
    return {
        "raised": str(date_of(alarm.raised)),
        "began": str(date_of(alarm.began)),
        "shift": round(alarm.shift, 4),
        "mix": alarm.mix,
        "faded": alarm.has_faded,
        "age": alarm.age,
        "also_changed": list(map(str, alarm.coincidences)),
        "message": str(alarm.words()),
    }
