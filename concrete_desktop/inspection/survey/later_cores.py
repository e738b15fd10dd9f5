"""A laboratory's later file of cores, for the zones of a survey that has its readings."""

from dataclasses import replace

from concrete_desktop.inspection.survey.cores_apart import numbers_cores
from concrete_desktop.inspection.survey.entries import CORE_RESULTS
from concrete_desktop.inspection.survey.heeding import heed
from concrete_desktop.inspection.survey.joining_cores import cores_in, place_cores, remarks_on_cores
from concrete_desktop.inspection.survey.lines_around import remarks_around
from concrete_desktop.inspection.survey.passed_over import check_nothing_passed_over
from concrete_desktop.inspection.survey.readings_cells import FileRules
from concrete_desktop.inspection.survey.readings_columns import ALL_READINGS, READINGS_VOCABULARY
from concrete_desktop.inspection.survey.readings_file import column_notes
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column, index_of
from concrete_desktop.tables.table import Table


def are_later_cores(survey: Survey, table: Table, columns: list[Column], rules: FileRules) -> bool:
    """As against more cores for a survey that is judged by cores alone."""
    roles = {column.role for column in columns}
    if roles.isdisjoint(CORE_RESULTS) or not roles.isdisjoint(("r1", "t1", "times", ALL_READINGS)):
        return False
    if rules.required_columns(roles):
        return True
    place = index_of(columns, "member")
    named = set() if place is None else {plain_name(cell_text(c)) for c in table.column(place)}
    members = (member for member in survey.members if plain_name(member.name) in named)
    return any(zone.entry("r1") for member in members for zone in member.zones)


def read_later_cores(
    survey: Survey, table: Table, columns: list[Column], rules: FileRules
) -> tuple[list[Member], list[Finding]]:
    """Copies of the members that it changes or gives cores to. The survey is left as it is."""
    members = [member.copy() for member in survey.members]
    columns = [Column(each.header) if _is_a_cores_number(each) else each for each in columns]
    try:
        cores = cores_in(table, columns, rules)
        zones = place_cores(cores, members)
    except InputError as error:
        cause = msg(
            "its cores cannot be given to this survey's zones: {cause}", cause=error.message
        )
        raise InputError(located(cause, table.source)) from error
    if not zones:
        raise InputError(located(msg("there are no rows of data"), table.source))
    check_nothing_passed_over(table, columns, members)
    around = remarks_around(table, columns, zones, members)
    remarks = [
        *remarks_on_cores(table, cores, zones),
        *(replace(each, is_of_a_core=True) for each in around),
    ]
    notes = [*column_notes(table, columns), *map(Finding, heed(remarks, table))]
    cored = {each.member.key for each in zones.values()}
    pairs = zip(members, survey.members, strict=True)
    return [new for new, old in pairs if new.key in cored or new != old], notes


def _is_a_cores_number(column: Column) -> bool:
    return not column.chosen and numbers_cores(column.header, READINGS_VOCABULARY)
