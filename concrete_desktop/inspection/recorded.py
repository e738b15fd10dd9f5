"""The settings that a raw record's results rest on, written into it and taken from it again."""

from dataclasses import replace

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.curves.own_curves import MODEL
from concrete_desktop.inspection.printed import has_differences
from concrete_desktop.inspection.rules import standard_of
from concrete_desktop.inspection.standards.variant import variant_entries
from concrete_desktop.inspection.survey.batches import SIZE_PREFIX
from concrete_desktop.inspection.survey.details import SURFACE_CONDITION
from concrete_desktop.inspection.survey.file_parts import own_record, own_records
from concrete_desktop.inspection.survey.own_record import (
    CORRECTED_RULES,
    CURVE,
    STANDARD,
    not_reopened,
)
from concrete_desktop.inspection.survey.remark_words import damp_clauses
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.inspection.verdicts.region import PURPOSE
from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.tables.table import Table


def recorded_settings(survey: Survey) -> dict[str, str]:
    standard = standard_of(survey)
    names = [setting.name for setting in standard.settings]
    names += [name for name in survey.entries if name.startswith(SIZE_PREFIX)]
    if damp_clauses(survey.entry(SURFACE_CONDITION)):  # which can withhold every verdict
        names.append(SURFACE_CONDITION)
    confirmed = ((check.key, survey.confirmations.get(check.key)) for check in standard.checks)
    corrected = (key for key, found in confirmed if found and found.corrections)
    settings = {STANDARD: survey.standard, CURVE: survey.curve}
    settings |= {name: survey.entry(name) for name in names}
    settings |= variant_entries(survey.entries)
    settings[CORRECTED_RULES] = " ".join(corrected)
    return {name: " ".join(text.split()) for name, text in settings.items() if text.strip()}


def recorded_standard(table: Table) -> str:
    """Its name, or a blank where the file is no raw record of ours."""
    record = own_record(table)
    return record.settings.get(STANDARD, "") if record else ""


def take_settings(survey: Survey, table: Table) -> None:
    """For a new survey. Raises where a result rests on something that the record cannot give."""
    record = own_record(table)
    if record is None:
        return
    if not all(map(record.is_like, own_records(table))):
        cause = msg("its sheets differ in their settings or anvil checks. Open one sheet at a time")
        raise InputError(located(cause, table.source))
    if record.lacks_settings:
        survey.curve = _curve_of_its_results(survey, table)
        return
    settings = dict(record.settings)
    curve = settings.pop(CURVE, "")
    if curve == MODEL:
        raise _refusal(msg("its strengths rest on a calibration or a model"), table)
    if CORRECTED_RULES in settings:
        raise _refusal(msg("its results rest on corrected rules"), table)
    if settings.pop(STANDARD, "") == survey.standard:
        survey.curve = curve
    else:  # the user has chosen another, which has curves and variants of its own
        settings = {n: text for n, text in settings.items() if n not in variant_entries(settings)}
    known = {SURFACE_CONDITION, *(setting.name for setting in standard_of(survey).settings)}
    known |= {*variant_entries(settings), *(n for n in settings if n.startswith(SIZE_PREFIX))}
    survey.entries = {n: text for n, text in settings.items() if n in known} | survey.entries


def check_settings(addition: Survey, table: Table) -> None:
    """For a record's members that are to join a survey, whose settings they would take."""
    record = own_record(table)
    if record is None or not record.is_worked_out:
        return
    alone = Survey("", addition.standard, "", members=addition.members)
    take_settings(alone, table)
    theirs = record.settings or recorded_settings(alone)
    ours = recorded_settings(addition)
    names = (name for name in theirs | ours if not name.startswith(SIZE_PREFIX))
    if odd := [name for name in names if theirs.get(name) != ours.get(name)]:
        cause = msg("these of its settings differ from this survey's: {all}", all=listed(odd))
        raise _refusal(cause, table)


def _refusal(cause: Message, table: Table) -> InputError:
    return InputError(located(not_reopened(cause).message, table.source))


def _curve_of_its_results(survey: Survey, table: Table) -> str:
    """An earlier release wrote no settings, so only its results can show that it had none."""
    standard = standard_of(survey)
    if any(setting.name == PURPOSE for setting in standard.settings):
        raise _refusal(msg("it does not state the test's purpose and regions"), table)
    for curve in dict.fromkeys((survey.curve, *standard.conversion.curves)):
        assessment = Assessment(replace(survey, curve=curve))
        estimates = (
            bool(each.estimate) == bool(each.member.entry("printed_estimate"))
            for each in assessment.results
        )
        if all(estimates) and not has_differences(assessment):
            return curve
    cause = msg(
        "its results do not follow from its readings under {title}, and may rest on a curve, a "
        "calibration or a factor that it does not give",
        title=standard.title,
    )
    raise _refusal(cause, table)
