"""Changes to a table. Each gives a new one, so that undoing is only a matter of keeping the old."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from concrete_desktop.messages import InputError, Message, listed, located, msg
from concrete_desktop.quantities.catalogue import Nature, Quantity
from concrete_desktop.quantities.numbers import parse_value, possible_values, tidy
from concrete_desktop.quantities.units import compact
from concrete_desktop.tables.files.grid import Cell, cell_text
from concrete_desktop.tables.files.limits import check_size
from concrete_desktop.tables.headers.columns import EXTRA, Column
from concrete_desktop.tables.layout.rows import why_not_data
from concrete_desktop.tables.letters import column_count, column_letters
from concrete_desktop.tables.table import Table


@dataclass(frozen=True)
class Appended:
    table: Table
    columns: list[Column]
    report: Message


def new_table(source: str, headers: list[str], rows: list[list[Cell]]) -> Table:
    """Of cells that come from no file, numbered as a spreadsheet would number them."""
    return Table(
        source=source,
        path=None,
        sheet="",
        sheet_names=[],
        headers=headers,
        has_header=True,
        letters=[column_letters(index) for index in range(len(headers))],
        rows=rows,
        row_numbers=list(range(2, len(rows) + 2)),
        not_data={},
        overlong={},
        notes=[],
        separator=None,
    )


def with_cell(table: Table, row: int, index: int, text: str, column: Column) -> Table:
    return _with_values(table, [(row, index, _as_typed(text, column))])


def with_cells(table: Table, typed: Iterable[tuple[int, int, str]], columns: list[Column]) -> Table:
    """Each is a row, a column's index and a text. The table is copied once for them all."""
    values = ((row, index, _as_typed(text, columns[index])) for row, index, text in typed)
    return _with_values(table, values)


def _as_typed(text: str, column: Column) -> Cell:
    """A typed dot is always a decimal mark, whichever mark the file has."""
    values = possible_values(text)
    if _is_numeric(column) and values and ("." in tidy(text) or len(set(values.values())) == 1):
        return values.get(".") or next(iter(values.values()))
    return text.strip()


def _with_values(table: Table, values: Iterable[tuple[int, int, Cell]]) -> Table:
    rows = list(table.rows)
    edited = set()
    for row, index, cell in values:
        rows[row] = [*rows[row][:index], cell, *rows[row][index + 1 :]]
        edited.add(row)
    causes = {n: why_not_data(rows[n]) if n in edited else why for n, why in table.not_data.items()}
    return replace(
        table,
        rows=rows,
        not_data={n: why for n, why in causes.items() if why},
        overlong={n: why for n, why in table.overlong.items() if n not in edited},
        realigned=table.realigned | (edited & table.overlong.keys()),
        unmended={row: table.rows[row] for row in edited} | table.unmended,
    )


def with_rows(table: Table, rows: list[list[Cell]]) -> Table:
    check_size(len(table.rows) + len(rows), len(table.headers))
    numbers = range(table.row_numbers[-1] + 1, table.row_numbers[-1] + 1 + len(rows))
    return replace(table, rows=table.rows + rows, row_numbers=[*table.row_numbers, *numbers])


def with_exclusion(table: Table, rows: Collection[int]) -> Table:
    """Excludes the rows or, if all of them are excluded, takes them back."""
    back = table.excluded.issuperset(rows)
    return replace(
        table, excluded=table.excluded.difference(rows) if back else table.excluded.union(rows)
    )


def lined_up(
    table: Table, columns: list[Column], more: Table, theirs: list[Column]
) -> tuple[Table, list[Column], list[list[Cell]]]:
    """The table and its columns with those that `more` adds, and the rows of `more` under them.

    Columns go together by what they hold, and numbers are written in this table's units.
    """
    if not (table.has_header and more.has_header):
        raise InputError(located(msg("only tables with headers can be joined"), more.source))
    for line, cause in more.overlong.items():
        raise InputError(located(cause, more.source, more.row_numbers[line]))
    places = _places(columns, theirs)
    if not any(place is not None and columns[place].quantity for place in places):
        raise InputError(located(msg("it has none of the open table's columns"), more.source))
    added = [column for column, place in zip(theirs, places, strict=True) if place is None]
    wider = columns + added
    free = iter(range(len(columns), len(wider)))
    rows: list[list[Cell]] = [[""] * len(wider) for _ in more.rows]
    for index, found in enumerate(places):
        place = next(free) if found is None else found
        cells = restated(more, index, theirs[index], wider[place])
        for row, cell in zip(rows, cells, strict=True):
            row[place] = cell
    return widened(table, added), wider, rows


def appended(table: Table, columns: list[Column], more: Table, theirs: list[Column]) -> Appended:
    table, wider, rows = lined_up(table, columns, more, theirs)
    added = wider[len(columns) :]
    # A ledger that grows each month brings last month's rows with it.
    padded = ([*row, *[""] * (len(wider) - len(row))] for row in table.unmended.values())
    known = replace(table, rows=[*table.rows, *padded])
    present = Counter(map(tuple, restated_rows(known, wider)))
    new = []
    for row in (row for n, row in enumerate(rows) if n not in more.not_data):
        present[tuple(row)] -= 1
        if present[tuple(row)] < 0:
            new.append(row)
    remarks = [msg("New columns: {all}.", all=listed(c.header for c in added))] if added else []
    remarks += [msg("Note: {note}.", note=note) for note in more.notes]
    report = msg(
        "Rows added from {source}: {new:,}. Not added: {old:,} that are here already, and "
        "{notes:,} notes or totals. {remarks}",
        source=more.source,
        new=len(new),
        old=more.data_row_count - len(new),
        notes=len(more.not_data),
        remarks=" ".join(map(str, remarks)),
    )
    return Appended(with_rows(table, new), wider, report)


def _is_numeric(column: Column) -> bool:
    return column.quantity is not None and column.quantity.nature is not Nature.TEXT


def _places(columns: list[Column], theirs: list[Column]) -> list[int | None]:
    """By header, and failing that by what a column holds."""
    places: list[int | None] = [None] * len(theirs)
    for key in (
        lambda column: compact(column.header),
        lambda column: column.quantity and (column.quantity.name, column.age, column.piece),
    ):
        for index, column in enumerate(theirs):
            alike = (n for n, own in enumerate(columns) if key(column) and key(own) == key(column))
            if places[index] is None:
                places[index] = next((n for n in alike if n not in places), None)
    return places


def widened(table: Table, added: list[Column]) -> Table:
    first = column_count(table.letters[-1])
    return replace(
        table,
        headers=table.headers + [column.header for column in added],
        letters=table.letters + [column_letters(first + n) for n in range(len(added))],
        rows=[[*row, *[""] * len(added)] for row in table.rows] if added else table.rows,
    )


def restated_rows(table: Table, columns: list[Column]) -> list[list[Cell]]:
    """With each number that can be read as a plain one, in its column's unit."""
    cells = (restated(table, index, column, column) for index, column in enumerate(columns))
    return list(map(list, zip(*cells, strict=True)))


def restated(table: Table, index: int, column: Column, wanted: Column) -> list[Cell]:
    """What cannot be read stays as it is written, to be found by the checks."""
    cells = table.column(index)
    quantity = wanted.quantity
    if quantity is None or not _is_numeric(wanted):
        return [cell_text(cell) for cell in cells]
    target = wanted.unit or quantity.units[0]
    # Under the same header, the unit is the one that the user gave the first table.
    same = compact(column.header) == compact(wanted.header) and (wanted.chosen or not column.unit)
    unit = target if same or wanted.role == EXTRA else column.unit or target
    if unit.of_binder != target.of_binder:
        cause = msg("the open table has this in {unit}", unit=target.symbol)
        raise InputError(located(cause, table.source, column=column.header))
    mark = table.mark_of_column(index)
    numbers: dict[Cell, Cell] = {}
    for cell in set(cells):
        for bounded in (quantity, Quantity("", "", units=quantity.units)):
            with suppress(InputError):
                value = target.from_first(parse_value(cell, bounded, unit, mark))
                numbers[cell] = float(f"{value:.12g}")
                break
    return [numbers.get(cell, cell) for cell in cells]
