"""A table of readings as a new survey, under the standard that they suit, or as an addition."""

from pathlib import Path

from concrete_desktop.inspection.measurement.anvil import BLOWS_A_TURN, TURNS, turns_of
from concrete_desktop.inspection.recorded import check_settings, recorded_standard, take_settings
from concrete_desktop.inspection.rules import standard_of
from concrete_desktop.inspection.standards import DEFAULT_STANDARD, STANDARDS
from concrete_desktop.inspection.standards.proposal import propose_standard
from concrete_desktop.inspection.survey.dates import known_day
from concrete_desktop.inspection.survey.details import ANVIL_CHECKS, DETAILS
from concrete_desktop.inspection.survey.editing import add_members, set_entries
from concrete_desktop.inspection.survey.file_parts import own_record
from concrete_desktop.inspection.survey.later_cores import are_later_cores, read_later_cores
from concrete_desktop.inspection.survey.lines_around import texts_around
from concrete_desktop.inspection.survey.own_record import STANDARD
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_file import check_columns, read_members
from concrete_desktop.inspection.survey.remark_words import anvil_checks
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import N_, InputError, msg
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.table import Table


def read_survey(path: Path) -> tuple[Survey, list[Finding]]:
    table = read_table(path, vocabulary=READINGS_VOCABULARY)
    return survey_of(table, match_columns(table, READINGS_VOCABULARY))


def survey_of(table: Table, columns: list[Column]) -> tuple[Survey, list[Finding]]:
    members, notes = read_members(table, columns)
    standard, curve = propose_standard(members, table.details.get(STANDARD, ""))
    standard = STANDARDS.get(recorded_standard(table), standard)
    check_columns(table, columns, standard)
    if standard is not DEFAULT_STANDARD:
        guess = N_("opened under {title}, which these readings fit; check the standard")
        notes.insert(0, Finding(msg(guess, title=standard.title)))
    if standard.hammer is None and any(z.entry("r1") for each in members for z in each.zones):
        unused = N_("its rebound readings are kept, but not used under {title}")
        notes.insert(1, Finding(msg(unused, title=standard.title)))
    survey = Survey(Path(table.source).stem, standard.name, curve, members=members)
    take_details(survey, table)
    take_settings(survey, table)
    return survey, notes


def addition_of(
    survey: Survey, table: Table, columns: list[Column]
) -> tuple[Survey, list[Finding]]:
    """The survey with the table's members alone, or with only those that it gives cores to."""
    addition = survey.copy()
    standard = standard_of(survey)
    if are_later_cores(survey, table, columns, standard):
        addition.members, notes = read_later_cores(survey, table, columns, standard)
    else:
        addition.members, notes = read_members(table, columns, standard)
    check_settings(addition, table)
    return addition, notes


def extend(survey: Survey, before: Survey, addition: Survey, table: Table) -> None:
    """`before` is the survey as it was when the addition was read for it."""
    former = {member.key: member for member in before.members}
    if addition.members[0].key not in former:
        add_members(survey, addition.members)
        take_details(survey, table)
        return
    for member in addition.members:
        if former[member.key] not in survey.members:
            raise InputError(msg("The survey changed while the file was read. Add the file again"))
        survey.members[survey.position_of(member.key)] = member


def take_details(survey: Survey, table: Table) -> None:
    """Those that the file states and the survey lacks, and its anvil checks in any case."""
    dates = {member.entry("test_date") for member in survey.members}
    if len(dates) == 1 and known_day(day := dates.pop()) and not survey.entry("date"):
        survey.entries["date"] = day  # where one change then serves them all
        set_entries(survey, range(len(survey.members)), {"test_date": ""})
    record = own_record(table)
    own = record.details if record else {}
    remarked = (check for text in texts_around(table) for check in anvil_checks(text))
    for name, text in (*{**table.details, **own}.items(), *remarked):
        if name in ANVIL_CHECKS and text == own.get(name) and not _is_a_check(text):
            survey.entries[name] = text  # a slip, which must still stop every verdict
        elif name in ANVIL_CHECKS:
            if check := _anvil_check(survey.entry(name), text.split("; ")):
                survey.entries[name] = check
        elif name in DETAILS and not survey.entry(name):
            survey.entries[name] = text


def _anvil_check(known: str, stated: list[str]) -> str:
    """Every check counts, so that a sound one never hides one that the hammer failed."""
    # A form may print what the anvil should read, 80 ± 2, beside the same label.
    checks = list(dict.fromkeys(filter(_is_a_check, [known, *stated])))
    if known and known not in checks:  # a slip, which already stops every verdict
        return known
    if len(checks) < 2:
        return "".join(checks)
    means = dict.fromkeys(turn.value for check in checks for turn in turns_of(check))
    texts = [str(mean) for mean in means]
    if len(texts) == TURNS * BLOWS_A_TURN:  # which would be taken for blows, and averaged
        texts.append(texts[-1])
    return "; ".join(texts)


def _is_a_check(text: str) -> bool:
    try:
        return bool(text and turns_of(text))
    except InputError:
        return False
