"""The parts of a file of readings that are read by themselves, and not as its zones or details."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from concrete_desktop.inspection.survey.cores_apart import CoreTable, core_tables
from concrete_desktop.inspection.survey.own_record import OwnRecord, is_own_record
from concrete_desktop.tables.files.grid import Sheet
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.tables.table import Table


@dataclass(frozen=True)
class FileParts:
    rest: Sequence[Sheet] = ()  # each sheet, with blank rows in place of these parts
    core_tables: Sequence[CoreTable] = ()
    records: Sequence[OwnRecord] = ()


def set_apart(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> FileParts:
    tables = core_tables(sheets, vocabulary)
    records = {sheet.name: OwnRecord(sheet) for sheet in sheets if is_own_record(sheet)}
    rest = []
    for sheet in sheets:
        rows = records[sheet.name].plain_rows() if sheet.name in records else sheet.rows
        taken = {row for table in tables if table.sheet is sheet for row in table.span}
        rest.append(replace(sheet, rows=[[] if n in taken else row for n, row in enumerate(rows)]))
    return FileParts(rest, tables, list(records.values()))


def parts_of(table: Table) -> FileParts:
    return table.parts if isinstance(table.parts, FileParts) else FileParts()


def own_record(table: Table) -> OwnRecord | None:
    return next(iter(parts_of(table).records), None)
