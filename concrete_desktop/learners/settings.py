"""A learner's legal settings, which also build its form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from concrete_desktop.messages import N_, InputError, listed, located, msg
from concrete_desktop.models.provenance import SettingValue
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.numbers import parse_typed, tidy

Settings = Mapping[str, SettingValue]

_MOST_IN_GRID = 30


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    default: SettingValue
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()

    def parse(self, given: SettingValue) -> SettingValue:
        try:
            return self._parse(str(given).strip().casefold())
        except InputError as error:
            raise InputError(located(error.message, str(msg(self.label)))) from error

    def _parse(self, text: str) -> SettingValue:
        if self.choices:
            if text not in self.choices:
                raise InputError(msg("choose one of: {all}", all=listed(self.choices)))
            return text
        return self._number(text, whole=isinstance(self.default, int))

    def _number(self, text: str, *, whole: bool) -> int | float:
        value = parse_typed(text, Quantity(self.name, self.label, low=self.low, high=self.high))
        if whole and not value.is_integer():
            raise InputError(msg("“{text}” is not a whole number", text=text))
        return int(value) if whole else value


@dataclass(frozen=True)
class Grid(Setting):
    """Numbers to try in turn, kept as text."""

    whole: bool = False

    def _parse(self, text: str) -> SettingValue:
        # A comma between digits stays a decimal mark, unless the numbers are whole.
        parts = re.split(r"[\s;,]+" if self.whole else r",?[\s;]+", tidy(text).strip(",;"))
        if len(parts) > _MOST_IN_GRID:
            raise InputError(msg("give at most {most} values", most=_MOST_IN_GRID))
        numbers = dict.fromkeys(self._number(part, whole=self.whole) for part in parts)
        return " ".join(f"{number:g}" for number in numbers)


def grid_values(parsed: SettingValue) -> list[float]:
    return [float(part) for part in str(parsed).split()]


SEED = Setting("seed", N_("Random seed"), 0, 0, 2**32 - 1)
SEEDS = Setting("seeds", N_("Seeds to judge on"), 3, 1, 20)
REPEATS = Setting("repeats", N_("Random splits (0: automatic)"), 0, 0, 100)
