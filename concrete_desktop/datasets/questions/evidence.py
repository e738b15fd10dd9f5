"""What a sample of a table says of its usual mix, for judging its other columns."""

from collections import Counter
from functools import cached_property

import numpy as np

from concrete_desktop.quantities import volume
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS, QUANTITIES, Nature
from concrete_desktop.quantities.derived import INGREDIENTS, SUBSTITUTES, WATER_RATIOS
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.quantities.units import STRESS, find_unit
from concrete_desktop.tables.headers.columns import IGNORE, Column
from concrete_desktop.tables.headers.parts import split_header
from concrete_desktop.tables.headers.values import Sample, sample_of
from concrete_desktop.tables.headers.vocabulary import stated_unit
from concrete_desktop.tables.table import Table

CUSTOMARY = {
    *(unit.customary for each in QUANTITIES.values() for unit in each.units if unit.customary),
    find_unit("ksi", STRESS),
}

_USUAL_WATER_KG = 175.0


class Evidence:
    def __init__(self, table: Table, columns: list[Column]) -> None:
        self.table = table
        self.columns = columns
        self.roles = {column.role for column in columns}
        self._samples: dict[int, Sample] = {}

    def sample(self, index: int) -> Sample:
        if index not in self._samples:
            self._samples[index] = sample_of(self.table, index)
        return self._samples[index]

    def indices(self, role: str) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role == role]

    def headers(self, indices: list[int]) -> list[str]:
        return [self.columns[index].header for index in indices]

    def median(self, index: int) -> float:
        """As it is written, of the cells that are not 0."""
        return float(np.median([number for number in self.sample(index).numbers if number] or [0]))

    def is_bare(self, index: int) -> bool:
        """Whether neither its header, its cells nor the user has given its unit."""
        column = self.columns[index]
        if column.quantity is None or column.is_unit_chosen:
            return False
        in_cells = any(
            text[-1].isalpha() and text[0].isdigit() for text in self.sample(index).texts
        )
        return not in_cells and stated_unit(column.header, column.quantity) is None

    def leans_customary(self, besides: list[int]) -> bool:
        """By the units of its other columns or, where those tell nothing, by the user's own.

        Strengths always tell, so that choosing other units reopens no table of tests.
        """
        others = (each for index, each in enumerate(self.columns) if index not in besides)
        if any(column.unit in CUSTOMARY for column in others if column.unit):
            return True
        return is_customary() and "strength" not in self.roles

    def main_masses_as_written(self) -> dict[str, float]:
        """The medians of those that it has, with the cement's substitutes in its binder."""
        parts = {
            "binder": ("cement", *SUBSTITUTES) if "cement" in self.roles else (),
            "water": ("water",),
            "fine_aggregate": ("fine_aggregate",),
            "coarse_aggregate": ("coarse_aggregate", "recycled_aggregate"),
        }
        masses = {}
        for name, roles in parts.items():
            by_row: Counter[int] = Counter()
            for index, column in enumerate(self.columns):
                if column.role in roles and column.unit and not column.unit.of_binder:
                    by_row.update(self.sample(index).by_row)
            if by_row:
                masses[name] = float(np.median(list(by_row.values())))
        return masses

    def is_at_an_age(self, index: int) -> bool:
        """Whether it is a test result. The "3D" of a fibre's name is no age."""
        has_age = bool(split_header(self.columns[index].header).age)
        return has_age and min(self.sample(index).numbers, default=0) > 0

    @cached_property
    def unused(self) -> list[int]:
        """The columns of numbers that nobody has given a use, or denied one."""
        return [
            index
            for index in self.indices(IGNORE)
            if not self.columns[index].chosen
            and self.columns[index].piece is None
            and self.sample(index).is_numeric
            and any(self.sample(index).numbers)
        ]

    @property
    def is_of_mixes(self) -> bool:
        has_proportions = not self.roles.isdisjoint((*INGREDIENTS, *WATER_RATIOS))
        return has_proportions and self.roles.isdisjoint(IN_PLACE_INPUTS)

    @property
    def has_age(self) -> bool:
        has_dates = {"cast_date", "test_date"} <= self.roles
        return "age" in self.roles or has_dates or any(column.age for column in self.columns)

    @cached_property
    def usual(self) -> dict[str, float]:
        """In the product's units: each ingredient's mean, and any other quantity's median."""
        usual: dict[str, float] = {}
        for index, column in enumerate(self.columns):
            quantity = column.quantity
            if quantity is None or quantity.nature is Nature.TEXT or not column.unit:
                continue
            sample = self.sample(index)
            if column.unit.of_binder or not sample.numbers:
                continue
            if quantity.nature is Nature.INGREDIENT:
                possible = np.clip(sample.numbers, 0, 2 * quantity.high)
                is_main = quantity.name in ("cement", "water")
                mean = possible.mean() if is_main else possible.sum() / sample.rows
                usual[column.role] = usual.get(column.role, 0) + column.unit.to_first(float(mean))
            else:
                usual[column.role] = column.unit.to_first(self.median(index))
        return usual

    @property
    def volume(self) -> float | None:
        """That the usual mix fills, in m³, if the table has all the main ingredients."""
        if not volume.is_full_mix(self.usual):
            return None
        masses = {name: np.array([self.usual[name]]) for name in INGREDIENTS if name in self.usual}
        return float(volume.mix_volume(masses)[0])

    def likely_strength(self) -> float | None:
        """In MPa, to a factor of two or so: by Bolomey's law, or by the rebound number."""
        usual = self.usual
        if rebound := usual.get("rebound"):
            return 0.025 * rebound**2
        ratio = next(filter(None, map(usual.get, WATER_RATIOS)), None)
        if usual.get("cement") and ("water" in usual or not ratio):
            binder = sum(usual.get(name, 0) for name in ("cement", *SUBSTITUTES))
            ratio = usual.get("water", _USUAL_WATER_KG) / binder
        return 24 * (1 / ratio - 0.5) if ratio and 0.1 < ratio < 1.2 else None
