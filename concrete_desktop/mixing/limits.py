"""What a mix must keep within, and by how much one does not."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.mixing.entries import Entries, number
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import derive, sources

# By name, for many mixes: their masses in kg/m³, and perhaps their conditions and their slump.
Mixes = Mapping[str, Floats]

_WEIGHING_SLACK = 0.005  # of a value that is fixed by equal limits, which rounding seldom hits
_NONE = 1e-12


class Constraint(Protocol):
    @property
    def words(self) -> Message: ...

    def excess(self, mixes: Mixes) -> Floats:
        """0 for a mix that keeps it, and otherwise about the share by which it misses."""

    def reading(self, mixes: Mixes, row: int) -> str:
        """What one mix has of the thing that is limited."""


@dataclass(frozen=True)
class Limit:
    name: str
    value: float
    is_most: bool
    source: str = ""  # the exposure class. Blank for the user's own
    is_fixed: bool = False

    @property
    def words(self) -> Message:
        quantity = quantity_named(self.name)
        template = N_("{title} at most {value}") if self.is_most else N_("{title} at least {value}")
        words = msg(template, title=quantity.title, value=quantity.amount(self.value, 4))
        return (
            msg("{limit} for {source}", limit=words, source=self.source) if self.source else words
        )

    def excess(self, mixes: Mixes) -> Floats:
        beyond = (derive(self.name, mixes) - self.value) * (1 if self.is_most else -1)
        slack = _WEIGHING_SLACK if self.is_fixed and self.value else _NONE
        return np.asarray(np.maximum(beyond / (self.value or 100) - slack, 0))

    def reading(self, mixes: Mixes, row: int) -> str:
        quantity = quantity_named(self.name)
        value = derive(self.name, mixes)[row]
        return quantity.amount(value, quantity.digits_apart(value, self.value))


def bearing_on(ingredients: Collection[str], limits: Iterable[Limit]) -> list[Limit]:
    return [each for each in limits if sources(each.name, ingredients)]


def total_excess(limits: Iterable[Constraint], mixes: Mixes) -> Floats:
    return sum((each.excess(mixes) for each in limits), np.zeros(len(mixes["water"])))


def typed_limits(entries: Entries, name: str) -> Iterator[Limit]:
    quantity = quantity_named(name)
    high = 100 if quantity.units is units.PERCENT else min(quantity.high, 5000)
    possible = replace(quantity, low=0, high=high)
    least = number(entries, f"least.{name}", possible)
    most = number(entries, f"most.{name}", possible)
    if (least or 0) > (math.inf if most is None else most):
        raise InputError(located(msg("the least is above the most"), str(quantity.title)))
    for value, is_most in ((least, False), (most, True)):
        if value is not None:
            yield Limit(name, value, is_most, is_fixed=least == most)


def as_mixes(*mixes: Mapping[str, float]) -> dict[str, Floats]:
    names = dict.fromkeys(name for mix in mixes for name in mix)
    return {name: np.array([mix.get(name, 0.0) for mix in mixes], dtype=float) for name in names}
