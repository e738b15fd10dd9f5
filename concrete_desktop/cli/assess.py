"""Estimate each member's strength from rebound and ultrasonic readings."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from concrete_desktop.cli.assess_entries import parse_entries, set_entries, unused_sizes
from concrete_desktop.cli.assess_output import assessment_json, print_assessment
from concrete_desktop.cli.assess_reports import ReportFiles
from concrete_desktop.cli.common.options import add_json_argument, open_model
from concrete_desktop.cli.common.output import (
    findings_json,
    print_json,
    terminal_progress,
    warn,
    warn_findings,
)
from concrete_desktop.cli.common.tables import add_table_arguments, open_table
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.calibration import FITTED, calibrate
from concrete_desktop.inspection.curves.conversion_table_file import read_conversion_table
from concrete_desktop.inspection.curves.own_curves import TYPED, use_model
from concrete_desktop.inspection.measurement.pulse import TOP_BOTTOM_FACTOR
from concrete_desktop.inspection.opening import take_details
from concrete_desktop.inspection.printed import comparison
from concrete_desktop.inspection.recorded import take_settings
from concrete_desktop.inspection.rules import standard_of, switch_standard
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.standards.variant import variant_entries
from concrete_desktop.inspection.survey.checks import confirm_all
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_file import read_members
from concrete_desktop.inspection.survey.survey import Survey, Variant
from concrete_desktop.library.database import FILE_NAME
from concrete_desktop.library.home import home_folder
from concrete_desktop.library.names import SURVEY_SUFFIX
from concrete_desktop.library.read_only import opened_to_read
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_file import load_survey
from concrete_desktop.messages import N_, InputError, listed, msg, tr
from concrete_desktop.quantities.display import UnitSystem, is_customary, use_units
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.tables.files.disk import protect
from concrete_desktop.tables.finding import Finding


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_arguments(parser, "READINGS")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument(
        "--standard", choices=STANDARDS, help=f"needed unless it is a {SURVEY_SUFFIX} file"
    )
    rules.add_argument("--variant", metavar="NAME", help="a variant that the library holds")
    parser.add_argument(
        "--confirmed-by",
        metavar="NAME",
        help="take the unchecked rules as confirmed by this person, for this run",
    )
    curves = {name: each.conversion.curves for name, each in STANDARDS.items()}
    names = "; ".join(f"{name}: {', '.join(each)}" for name, each in curves.items() if each)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--curve", metavar="NAME|a,b,c", help=f"a v^b R^c, or a R^b 10^(c d), or a name ({names})"
    )
    source.add_argument("--model", type=Path, help="a .cdmodel trained on rebound and velocity")
    source.add_argument("--calibrate", choices=FITTED, help="fit this method to the file's cores")
    parser.add_argument("--valid", metavar="LOW,HIGH", help="the range of a,b,c in MPa")
    parser.add_argument(
        "--top-bottom-factor",
        metavar="FACTOR",
        help="on v, for direct paths from top to bottom under cecs02-2020",
    )
    parser.add_argument("--conversion-table", metavar="FILE", type=Path, help="for not-pumped")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="ENTRY=TEXT",
        help="a detail or setting of the survey, such as client, purpose or direction; repeatable",
    )
    parser.add_argument(
        "--report",
        action="append",
        default=[],
        metavar="FILE",
        type=Path,
        help=".pdf, .docx or .xlsx; repeatable",
    )
    parser.add_argument(
        "--record", metavar="FILE", type=Path, help="the raw record: .pdf, .docx or .xlsx"
    )
    parser.add_argument(
        "--blank-record", metavar="FILE", type=Path, help="a record to fill in on site"
    )
    parser.add_argument(
        "--template",
        "--letterhead",
        metavar="DOCX",
        type=Path,
        help="your own report template, or your letterhead, for a Word report",
    )
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    protect(arguments.table)
    protect(arguments.conversion_table)
    outputs = ReportFiles(arguments)
    entries = parse_entries(arguments.set)
    survey, notes = _open_survey(arguments, entries)
    _apply_options(survey, arguments)
    set_entries(survey, entries)
    if arguments.confirmed_by is not None:
        confirmed = confirm_all(standard_of(survey).checks, arguments.confirmed_by)
        survey.confirmations = confirmed | survey.confirmations
    if arguments.calibrate:
        with terminal_progress() as progress:
            use_model(survey, calibrate(survey, arguments.calibrate, progress))
    assessment = Assessment(survey)
    _require_curve(assessment, named=bool(arguments.curve or arguments.model))
    for name in unused_sizes(assessment, entries):
        warn(tr("There is no batch for --set {name}.", name=name))
    notes += map(Finding, filter(None, [comparison(assessment)]))
    warn_findings(arguments.table.name, notes)
    outputs.write(assessment)
    if arguments.json:
        if is_customary():  # the reports follow the user's units, but JSON is always in SI
            use_units(UnitSystem.SI)
            assessment = Assessment(survey)
        print_json(assessment_json(assessment) | {"findings": findings_json(notes)})
    else:
        print_assessment(assessment)


def _open_survey(
    arguments: argparse.Namespace, entries: dict[str, str]
) -> tuple[Survey, list[Finding]]:
    name = arguments.standard
    variant = variant_entries(entries)
    if arguments.variant:
        kept = _kept_variant(arguments.variant)
        name = kept.standard
        variant = kept.entries | variant
    if arguments.table.suffix.lower() == SURVEY_SUFFIX:
        survey = load_survey(arguments.table)
        if name or variant:
            own = {} if name else variant_entries(survey.entries)
            switch_standard(survey, name or survey.standard, own | variant)
        return survey, []
    if name is None:
        raise InputError(msg("Give --standard, one of: {names}", names=listed(STANDARDS)))
    survey = Survey(arguments.table.stem, name, "", variant)
    standard = standard_of(survey)
    survey.curve = standard.conversion.default
    table, columns = open_table(arguments, READINGS_VOCABULARY)
    survey.members, notes = read_members(table, columns, standard, given=entries)
    take_details(survey, table)
    take_settings(survey, table)
    try:
        with _library() as remembered:
            if remembered is not None:
                remembered.equip(survey)
    except InputError as error:
        warn(tr("{problem}. Your confirmed rules are not used.", problem=error.message))
    return survey, notes


@contextmanager
def _library() -> Iterator[Remembered | None]:
    """None where there is no library, as a command starts none."""
    if not (home_folder() / FILE_NAME).exists():
        yield None
        return
    with opened_to_read(home_folder()) as database:
        yield Remembered(database)


def _kept_variant(name: str) -> Variant:
    with _library() as remembered:
        variants = remembered.variants() if remembered else {}
    if name not in variants:
        cause = N_("The library has no variant named “{name}”. It has: {all}")
        raise InputError(msg(cause, name=name, all=listed(variants) or "–"))
    return variants[name]


def _apply_options(survey: Survey, arguments: argparse.Namespace) -> None:
    standard = standard_of(survey)
    if arguments.top_bottom_factor:
        if TOP_BOTTOM_FACTOR not in standard.settings:
            raise InputError(msg("{title} takes no --top-bottom-factor", title=standard.title))
        survey.entries[TOP_BOTTOM_FACTOR.name] = arguments.top_bottom_factor
    if arguments.conversion_table:
        survey.conversion_table = read_conversion_table(arguments.conversion_table)
    if arguments.model:
        use_model(survey, open_model(arguments.model))
    elif "," in tidy(arguments.curve or ""):
        survey.entries |= _named_parts("--curve", arguments.curve, ("a", "b", "c"))
        survey.curve = TYPED
    elif arguments.curve:
        survey.curve = arguments.curve
    if arguments.valid:
        if survey.curve != TYPED:
            raise InputError(msg("--valid goes with --curve a,b,c"))
        survey.entries |= _named_parts("--valid", arguments.valid, ("low", "high"))


def _require_curve(assessment: Assessment, *, named: bool) -> None:
    """Rebound numbers are results in their own right, so those standards can do without one."""
    rules = assessment.rules
    if slip := next(iter(rules.settings.slips.values()), None):
        raise InputError(slip)
    problem = rules.choice.problem
    has_own_curves = any(calibration.curve for calibration in assessment.calibrations)
    if problem is None or (has_own_curves and not named):
        return
    curves = rules.standard.conversion.curves
    hint = N_("{problem}. Use --model, or --curve with a,b,c or one of: {names}")
    message = msg(hint, problem=problem, names=listed(curves) or "–")
    if named or rules.instruments.pulse is not None:
        raise InputError(message)
    if curves:
        warn(message)


def _named_parts(option: str, text: str, names: tuple[str, ...]) -> dict[str, str]:
    parts = tidy(text).split(",")
    if len(parts) != len(names):
        shape = ",".join(names)
        raise InputError(
            msg("{option} takes {shape}, with decimal points", option=option, shape=shape)
        )
    return dict(zip(names, parts, strict=True))
