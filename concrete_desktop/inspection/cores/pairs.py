"""A survey's cores, each beside the readings of its zone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.inspection.measurement.member import MeasuredMember
from concrete_desktop.inspection.measurement.zone_result import Core, ZoneResult
from concrete_desktop.inspection.survey.entries import NO
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import Message, msg


@dataclass(frozen=True)
class Concrete:
    """Members are of one concrete if they share a batch and a curve."""

    batch: str
    curve: str


@dataclass(frozen=True, eq=False)
class Pair:
    measured: MeasuredMember
    concrete: Concrete
    zone: ZoneResult
    core: Core

    @property
    def member(self) -> Member:
        return self.measured.member

    @property
    def place(self) -> Message:
        return msg("{member}, zone {zone}", member=self.member.name, zone=self.zone.name)

    @property
    def strength(self) -> Decimal:
        return self.zone.readings["core"]

    @property
    def is_set_aside(self) -> bool:
        return bool(self.zone.excluded) or self.zone.zone.entry("core_valid") == NO

    def has(self, names: Iterable[str]) -> bool:
        return self.zone.readings.keys() >= {*names, "core"}


@dataclass(frozen=True)
class CorePrediction:
    """A core, and what a curve gives at its zone. Both are in MPa."""

    place: Message
    core: float
    predicted: float


def readings_matrix(zones: Sequence[ZoneResult], names: Sequence[str]) -> Floats:
    rows = [[zone.readings[name] for name in names] for zone in zones]
    return np.array(rows, dtype=float).reshape(len(zones), len(names))


def as_arrays(pairs: Sequence[Pair], names: Sequence[str]) -> tuple[Floats, Floats]:
    """The readings, pairs by names, and the cores' strengths."""
    strength = np.array([pair.strength for pair in pairs], dtype=float)
    return readings_matrix([pair.zone for pair in pairs], names), strength


def arrangements_of(zones: Iterable[ZoneResult], needs: Sequence[str]) -> list[str]:
    """The path types behind these zones' strengths."""
    if "velocity" not in needs:
        return []
    return sorted({zone.zone.entry("arrangement") for zone in zones})


def places_of(pairs: Iterable[Pair]) -> str:
    return "; ".join(sorted(str(pair.place) for pair in pairs))
