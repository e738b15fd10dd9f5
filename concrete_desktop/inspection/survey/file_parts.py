"""The parts of a file of readings that are read by themselves, and not as its zones or details."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.cores_apart import CoreTable, core_tables, has_readings
from concrete_desktop.inspection.survey.own_labels import wordings
from concrete_desktop.inspection.survey.own_record import OwnRecord, is_own_record
from concrete_desktop.tables.files.grid import Sheet
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.table import Table

_RESULT_SHEETS = wordings(
    own_labels.REPORT_SHEET,
    own_labels.BATCHES_SHEET,
    own_labels.TEST_REGIONS,
    own_labels.MEMBERS_SHEET,
    own_labels.ZONES_SHEET,
    own_labels.LOCATIONS,
    own_labels.CORES_SHEET,
)


@dataclass(frozen=True)
class FileParts:
    rest: Sequence[Sheet] = ()  # each sheet, with blank rows in place of these parts
    core_tables: Sequence[CoreTable] = ()
    has_cores_alone: bool = False  # whose tables then stay in the rest
    records: Sequence[OwnRecord] = ()


def set_apart(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> FileParts:
    results = _results_of_our_report(sheets)
    sheets = [replace(each, rows=[]) if each.name in results else each for each in sheets]
    tables = core_tables(sheets, vocabulary)
    has_cores_alone = bool(tables) and not has_readings(sheets, vocabulary)
    apart = [] if has_cores_alone else tables
    records = {sheet.name: OwnRecord(sheet) for sheet in sheets if is_own_record(sheet)}
    rest = []
    for sheet in sheets:
        rows = records[sheet.name].plain_rows() if sheet.name in records else sheet.rows
        taken = {row for table in apart if table.sheet is sheet for row in table.span}
        rest.append(replace(sheet, rows=[[] if n in taken else row for n, row in enumerate(rows)]))
    return FileParts(rest, tables, has_cores_alone, list(records.values()))


def parts_of(table: Table) -> FileParts:
    return table.parts if isinstance(table.parts, FileParts) else FileParts()


def own_records(table: Table) -> list[OwnRecord]:
    """Those whose readings the table holds."""
    return [each for each in parts_of(table).records if each.sheet.name in table.rows_read]


def own_record(table: Table) -> OwnRecord | None:
    return next(iter(own_records(table)), None)


def _results_of_our_report(sheets: Sequence[Sheet]) -> list[str]:
    """The names of the sheets that only repeat what its sheet of readings holds."""
    names = [sheet.name for sheet in sheets]
    known = {name.casefold() for name in _RESULT_SHEETS}
    results = list(takewhile(lambda name: name.casefold() in known, names))
    if not results or set(wordings(own_labels.READINGS_SHEET)).isdisjoint(names):
        return []
    is_ours = set(sheets[0].rows[0]) <= set(wordings(*own_labels.REPORT_HEADERS))
    return results if is_ours and results[0] in wordings(own_labels.REPORT_SHEET) else []
