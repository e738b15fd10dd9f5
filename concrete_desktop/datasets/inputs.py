"""Which of a record's quantities a model may learn from."""

import numpy as np

from concrete_desktop.datasets.record import Record, Status
from concrete_desktop.messages import Message, msg
from concrete_desktop.quantities.catalogue import QUANTITIES, Nature
from concrete_desktop.quantities.derived import is_wanting
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table

_FOLLOWS_FROM = {
    "water_binder": [{"water", "cement"}],
    "water_cement": [{"water", "cement"}, {"water_binder"}],
    "replacement_ratio": [{"coarse_aggregate", "recycled_aggregate"}],
}


def choose_inputs(
    record: Record, table: Table, columns: list[Column]
) -> tuple[list[str], list[Finding]]:
    """With notes on those that are passed over, or that are partly unknown."""
    inputs = []
    notes = []
    for name, quantity in record.numeric.items():
        if name == "strength" or quantity.nature is Nature.FRESH:
            continue
        if cause := _why_no_input(name, record, table, columns):
            notes.append(Finding(cause, column=record.headers[name], is_routine=True))
            continue
        inputs.append(name)
        if quantity.nature is Nature.PROPERTY and (cause := _unknown_in_part(name, record)):
            notes.append(Finding(cause, column=record.headers[name], is_routine=True))
    # The catalogue's order, so that the order of a file's columns cannot change a model.
    order = {name: place for place, name in enumerate(QUANTITIES)}
    return sorted(inputs, key=lambda name: (order.get(name, len(order)), name)), notes


def _why_no_input(name: str, record: Record, table: Table, columns: list[Column]) -> Message | None:
    index = record.source_of(name, 0)
    if np.isnan(record.values(name)).all():
        if all(cell == "" for cell in table.column(index)):
            return msg("not used as an input, because it is empty")
        if record.quantities[name].nature is Nature.PROPERTY:
            return msg("not used as an input, because none of its cells holds a usable number")
    # Asked for beside its masses, a ratio could contradict them and move the prediction.
    follows = any(names <= record.numeric.keys() for names in _FOLLOWS_FROM.get(name, ()))
    if follows and not columns[index].chosen:
        return msg("not used as an input, because it follows from the masses")
    return None


def _unknown_in_part(name: str, record: Record) -> Message | None:
    is_test = record.has_status(Status.RESULT, Status.UNREAD, Status.FAULTY, Status.VOID)
    wanting = is_test & is_wanting(name, {each: record.values(each) for each in record.numeric})
    wanting[list(record.problems[name])] = False
    if not wanting.any():
        return None
    return msg(
        "unknown in {count:,} of {rows:,} rows, which take the median of the training rows",
        count=int(wanting.sum()),
        rows=int(is_test.sum()),
    )
