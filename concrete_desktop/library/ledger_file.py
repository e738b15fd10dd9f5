"""A ledger as a table that opens again to the same results and verdicts.

Its cells stay as they are. A last column marks the rows that are left out and, below the last
pour, has a line for each thing that the user has said of the ledger.
"""

import json
from dataclasses import dataclass, fields, replace

from concrete_desktop.datasets.context import date_of
from concrete_desktop.library.kept_table import (
    MISALIGNED,
    PASSED_OVER,
    StoredColumn,
    restored_columns,
    stored_column,
)
from concrete_desktop.library.names import LEDGER_HEADER
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.control.schemes import SCHEMES
from concrete_desktop.production.forecasting.hardening import CEMENTS
from concrete_desktop.production.keeping.ledger import Ledger
from concrete_desktop.production.settings import (
    GRADE_AGE,
    LEAST_SIGMA,
    ROW_MEANINGS,
    LedgerSettings,
)
from concrete_desktop.quantities.numbers import parse_value
from concrete_desktop.quantities.specimen import HIGH, Specimen, parse_factors
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.files.stored import from_plain, to_plain
from concrete_desktop.tables.layout.rows import why_not_data
from concrete_desktop.tables.table import Table

# In both languages, as the header is.
_EXCLUDED = "excluded / 已排除"
_MISALIGNED = "misaligned / 错位"
_LINE = "Note: "  # which any reader of tables sets aside
_COLUMN = "column"


@dataclass(frozen=True)
class _Metadata:
    specimen: Specimen
    specimens_in_title: tuple[Specimen, ...]
    factors: dict[str, str]
    blank_is_none: bool
    column_count: int  # so that a lost line is noticed


def as_a_table(ledger: Ledger) -> tuple[list[str], list[list[Cell]]]:
    """Headers and rows to save."""
    table = ledger.table
    rows = [[*row, _mark(table, place)] for place, row in enumerate(table.rows)]
    blanks: list[Cell] = [""] * len(table.headers)
    return [*table.headers, LEDGER_HEADER], rows + [[*blanks, line] for line in _lines(ledger)]


def saved_ledger(table: Table) -> Ledger | None:
    """None unless `as_a_table` wrote the table. Its pours may have been changed since."""
    if LEDGER_HEADER not in table.headers:
        return None
    index = table.headers.index(LEDGER_HEADER)
    marks = list(map(cell_text, table.column(index)))
    try:
        return _restored(_own_cells(table, index, marks), marks)
    except (InputError, LookupError, OverflowError, TypeError, ValueError) as error:
        cause = msg(
            "the ledger's settings in this column have been changed or deleted. Delete the whole "
            "column, open the file again, and state the standard and the specimen yourself"
        )
        raise InputError(located(cause, table.source, column=LEDGER_HEADER)) from error


def _mark(table: Table, row: int) -> str:
    marks = {_EXCLUDED: table.excluded, _MISALIGNED: table.overlong}
    return "; ".join(mark for mark, rows in marks.items() if row in rows)


def _lines(ledger: Ledger) -> list[str]:
    table = ledger.table
    count = len(ledger.columns)
    metadata = _Metadata(ledger.basis, table.specimens, ledger.factors, table.blank_is_none, count)
    values = [*to_plain(metadata).items(), *to_plain(ledger.settings).items()]
    values += [(_COLUMN, [each.header, to_plain(stored_column(each))]) for each in ledger.columns]
    # Spaces between numbers could be taken for the file's separator.
    as_text = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return [f"{_LINE}{name}={as_text(value)}" for name, value in values]


def _own_cells(table: Table, index: int, marks: list[str]) -> Table:
    """Without the column, and without the rows that hold nothing else."""
    cells = [row[:index] + row[index + 1 :] for row in table.rows]
    kept = [n for n, row in enumerate(cells) if any(cell != "" for cell in row)] or [0]
    rows = [cells[n] for n in kept]
    overlong = {
        place: table.overlong.get(n, MISALIGNED)
        for place, n in enumerate(kept)
        if n in table.overlong or _MISALIGNED in marks[n]
    }
    return replace(
        table,
        headers=table.headers[:index] + table.headers[index + 1 :],
        letters=table.letters[:index] + table.letters[index + 1 :],
        rows=rows,
        row_numbers=[table.row_numbers[n] for n in kept],
        not_data={place: why for place, why in enumerate(map(why_not_data, rows)) if why},
        overlong=overlong,
        hidden=frozenset(place for place, n in enumerate(kept) if n in table.hidden),
        excluded=frozenset(place for place, n in enumerate(kept) if _EXCLUDED in marks[n]),
    )


def _restored(table: Table, marks: list[str]) -> Ledger:
    """Raises if a line is lost or spoiled: a default in its place could change a verdict."""
    lines = (each.removeprefix(_LINE).split("=", 1) for each in marks if each.startswith(_LINE))
    pairs = [(name, json.loads(text)) for name, text in lines]
    values = dict(pairs)
    metadata = from_plain(values, _Metadata)
    settings = from_plain(
        {each.name: values[each.name] for each in fields(LedgerSettings)}, LedgerSettings
    )
    stored = from_plain(
        [value for name, value in pairs if name == _COLUMN], list[tuple[str, StoredColumn]]
    )
    _check(metadata, settings, len(stored))
    table = replace(
        table, specimens=metadata.specimens_in_title, blank_is_none=metadata.blank_is_none
    )
    columns = restored_columns(table, [_taken(stored, header) for header in table.headers])
    return Ledger(table, columns, metadata.specimen, metadata.factors, settings)


def _taken(stored: list[tuple[str, StoredColumn]], header: str) -> StoredColumn:
    """Columns of one header come in their order. A new or renamed one is matched afresh."""
    place = next((n for n, (own, _) in enumerate(stored) if own == header), None)
    return PASSED_OVER if place is None else stored.pop(place)[1]


def _check(metadata: _Metadata, settings: LedgerSettings, column_count: int) -> None:
    is_known = (
        settings.standard in ACCEPTANCE_STANDARDS
        and settings.repeated_rows in ROW_MEANINGS
        and settings.cement in CEMENTS
        and settings.scheme in SCHEMES
    )
    if not is_known or column_count != metadata.column_count:
        raise ValueError("foreign settings")
    parse_value(settings.age, GRADE_AGE)
    parse_value(settings.least_sigma, LEAST_SIGMA)
    parse_factors(metadata.factors)
    for name in metadata.factors:
        Specimen.from_key(name.removesuffix(HIGH))
    notes = (note.day for note in settings.notes)
    for day in (*notes, *settings.baselines, *settings.closed_alarms):
        date_of(day)
