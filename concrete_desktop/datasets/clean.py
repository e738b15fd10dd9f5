"""A dataset's usable tests as a plain table: one test a row, in the program's names."""

import math

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.quantities.catalogue import DATES, EXTRA_PREFIX, Nature, Quantity
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.tables.headers.columns import OWN_MEAN, Column
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY


def clean_table(dataset: Dataset) -> tuple[list[str], list[list[Cell]]]:
    if obstacle := dataset.obstacle():
        raise dataset.error(obstacle)
    table = dataset.table
    record = dataset.record
    usable = dataset.usable_rows()
    rows = record.rows[usable].tolist()
    kept: list[tuple[str, list[Cell]]] = [
        (column.header, [table.rows[row][index] for row in rows])
        for index, column in enumerate(dataset.columns)
        if _is_label(column)
    ]
    for name in DATES:
        if name in record.quantities:
            # What was not understood stays as it is written.
            written = (table.rows[row][record.source_of(name, 0)] for row in rows)
            dates = record.tests[name][usable].dt.strftime("%Y-%m-%d").fillna("").tolist()
            kept.append((name, [day or cell for day, cell in zip(dates, written, strict=True)]))
    fresh = [name for name, each in record.numeric.items() if each.nature is Nature.FRESH]
    for name in (*dataset.inputs, *fresh, "strength"):
        quantity = record.quantities[name]
        values = quantity.shown_values(dataset.values(name)[usable]).round(9).tolist()
        kept.append((_header(quantity), ["" if math.isnan(each) else each for each in values]))
    if dataset.basis != UNSTATED:
        kept.append(("specimen", [dataset.basis.key] * len(rows)))
    headers = [header for header, _ in kept]
    return headers, [list(row) for row in zip(*(cells for _, cells in kept), strict=True)]


def _header(quantity: Quantity) -> str:
    """A bare name is in SI units. Any other unit is stated, so that it is read back."""
    name = quantity.name.removeprefix(EXTRA_PREFIX)
    unit = quantity.shown_unit
    return name if unit is quantity.units[0] else f"{name} ({unit.symbol})"


def _is_label(column: Column) -> bool:
    """A ledger's own means and unused strengths would compete with the result, read again."""
    if column.quantity is not None:
        return column.quantity.nature is Nature.TEXT and column.role not in ("specimen", *DATES)
    return column.piece != OWN_MEAN and not LAB_VOCABULARY.match(column.header)
