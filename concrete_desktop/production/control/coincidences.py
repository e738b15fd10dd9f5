"""What else changed in a ledger around the day on which its strengths did."""

from collections import Counter

import numpy as np

from concrete_desktop.arrays import Floats, Ints
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.production.control.levels import fit_levels
from concrete_desktop.production.pours import Pours
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import Amount
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.quantities.units import Unit
from concrete_desktop.tables.headers.columns import CATEGORY, IGNORE

_DAYS = 14  # to each side
_LEAST_POURS = 20  # likewise, however many days they take
_MOST_POURS = 400
_LEAST_OF_A_LABEL = 3
_LEAST_GAIN = 0.45  # in a label's share of the pours
_LEAST_SCORE = 3.5  # standard errors
_LEAST_STEPS = {"slump": 10, "air": 0.5, "temperature": 3}
_LEAST_SHARE = 0.015  # of any other quantity


def what_else_changed(pours: Pours, day: float, mix: str | None) -> list[Message]:
    order = pours.in_casting_order
    if mix is not None:
        order = order[pours.mixes.codes[order] == pours.mixes.names.index(mix)]
    before = _nearest(pours, order[pours.days[order] < day][::-1], day)
    after = _nearest(pours, order[pours.days[order] >= day], day)
    dataset = pours.dataset
    found = []
    for index, column in enumerate(dataset.columns):
        if column.role in (CATEGORY, IGNORE):
            found.append(_new_label(pours, index, before, after))
    for name, quantity in dataset.record.numeric.items():
        if name not in ("age", "strength"):
            values = dataset.values(name)[pours.first_tests]
            if step := _step(pours, name, values, before, after):
                column = dataset.columns[dataset.record.source_of(name, 0)]
                found.append(_step_words(quantity, step, column.unit))
    return list(filter(None, found))


def _nearest(pours: Pours, in_order: Ints, day: float) -> Ints:
    count = np.sum(np.abs(pours.days[in_order] - day) <= _DAYS)
    return in_order[: np.clip(count, _LEAST_POURS, _MOST_POURS)]


def _new_label(pours: Pours, index: int, before: Ints, after: Ints) -> Message | None:
    table = pours.dataset.table
    spellings: dict[str, str] = {}

    def shares(side: Ints) -> dict[str, float]:
        cells = (table.rows[row][index] for row in pours.rows[side].tolist())
        texts = [cell for cell in cells if isinstance(cell, str) and cell]
        spellings.update((plain_name(text), text) for text in texts)
        counts = Counter(map(plain_name, texts))
        return {name: n / len(side) for name, n in counts.items() if n >= _LEAST_OF_A_LABEL}

    old = shares(before)
    new = shares(after)
    if not (old and new):
        return None
    gains = {name: new.get(name, 0) - old.get(name, 0) for name in (*old, *new)}
    gained = max(gains, key=gains.__getitem__)
    lost = min(gains, key=gains.__getitem__)
    if gains[gained] < _LEAST_GAIN or gains[lost] >= 0:
        return None
    words = N_("{column} changed from “{old}” to “{new}” then.")
    return msg(words, column=table.headers[index], old=spellings[lost], new=spellings[gained])


def _step(pours: Pours, name: str, values: Floats, before: Ints, after: Ints) -> float | None:
    """Within each mix, so that a change in which mixes are sold does not count."""
    before = before[~np.isnan(values[before])]
    after = after[~np.isnan(values[after])]
    if min(len(before), len(after)) < _LEAST_OF_A_LABEL:
        return None
    both = np.append(before, after)
    periods = (np.arange(len(both)) >= len(before)).astype(np.int64)
    levels = fit_levels(values[both], pours.mixes.codes[both], periods)
    step = float(levels.of_periods[1])
    error = levels.residuals.std() * np.sqrt(1 / len(before) + 1 / len(after))
    least = _LEAST_STEPS.get(name, _LEAST_SHARE * np.abs(values[both]).mean())
    return step if abs(step) > max(_LEAST_SCORE * error, least) else None


def _step_words(quantity: Quantity, step: float, written_in: Unit | None) -> Message:
    """In US units if the user has chosen them or the column is in them, as strengths are."""
    customary = quantity.units[0].customary
    unit = customary if customary and written_in == customary else quantity.shown_unit
    size = float(f"{abs(step) / unit.factor:.2g}")  # a difference of temperatures has no offset
    return msg(
        N_("{quantity} rose by {size:.2r} then.")
        if step > 0
        else N_("{quantity} fell by {size:.2r} then."),
        quantity=quantity.title,
        size=Amount(size, unit),
    )
