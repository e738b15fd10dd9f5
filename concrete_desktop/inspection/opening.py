"""A new survey from a table of readings, under the standard that they suit."""

from pathlib import Path

from concrete_desktop.inspection.measurement.anvil import ANVIL_CHECKS, turns_of
from concrete_desktop.inspection.standards import DEFAULT_STANDARD
from concrete_desktop.inspection.standards.proposal import propose_standard
from concrete_desktop.inspection.survey.dates import known_day
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.editing import set_entries
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_file import check_columns, read_members
from concrete_desktop.inspection.survey.record_form import STANDARD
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
    check_columns(table, columns, standard)
    if standard is not DEFAULT_STANDARD:
        guess = N_("opened under {title}, which these readings fit; check the standard")
        notes.insert(0, Finding(msg(guess, title=standard.title)))
    survey = Survey(Path(table.source).stem, standard.name, curve, members=members)
    take_details(survey, table)
    return survey, notes


def take_details(survey: Survey, table: Table) -> None:
    """Those that the file states and the survey lacks."""
    dates = {member.entry("test_date") for member in survey.members}
    if len(dates) == 1 and known_day(day := dates.pop()) and not survey.entry("date"):
        survey.entries["date"] = day  # where one change then serves them all
        set_entries(survey, range(len(survey.members)), {"test_date": ""})
    for name, text in table.details.items():
        values = [each for each in text.split("; ") if _is_a_value(name, each)]
        if name in DETAILS and values and not survey.entry(name):
            survey.entries[name] = "; ".join(values)


def _is_a_value(name: str, text: str) -> bool:
    """A form may print what the anvil should read, 80 ± 2, beside the same label."""
    try:
        return name not in ANVIL_CHECKS or bool(turns_of(text))
    except InputError:
        return False
