"""What is known of one zone, with the working that led to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from concrete_desktop.inspection.arithmetic import tenths
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.checks import Check
from concrete_desktop.inspection.survey.entries import YES
from concrete_desktop.inspection.survey.entry_units import entry_with_unit
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.messages import Message, listed, msg, tr


@dataclass(frozen=True)
class Bounds:
    """A statistical estimate with its 90 % interval, whose lower end is the 5 % bound."""

    estimate: Decimal
    lower: Decimal
    upper: Decimal


@dataclass(frozen=True)
class Core:
    strength: Strength | None  # on the standard's specimen; None where `remark` says why not
    remark: Message
    tested: Strength | None = None  # before any factor
    diameter: Decimal | None = None
    factored: Decimal | None = None  # `strength` before it is rounded


@dataclass
class ZoneResult:
    zone: Zone
    numbers: dict[str, Decimal] = field(default_factory=dict)  # the entries that could be read
    uncorrected_rebound: Decimal | None = None
    for_direction: Decimal | None = None
    for_face: Decimal | None = None
    rebound: Decimal | None = None
    path: Decimal | None = None
    uncorrected_velocity: Decimal | None = None
    velocity_factors: list[Decimal] = field(default_factory=list)
    surface_working: Message | None = None
    velocity: Decimal | None = None
    # What a curve may use: "rebound", "velocity", "carbonation" and "core".
    readings: dict[str, Decimal] = field(default_factory=dict)
    converted: Strength | None = None  # before any correction by cores
    strength: Strength | None = None
    bounds: Bounds | None = None
    core: Core | None = None
    beyond_cores: bool = False  # weaker than the cores that its strength relies on
    dropped: set[str] = field(default_factory=set)  # readings left out of the mean
    errors: dict[str, Message] = field(default_factory=dict)  # entries that cannot be used
    queries: dict[str, Message] = field(default_factory=dict)  # used, but worth repeating
    missing: list[Message] = field(default_factory=list)
    working: list[Message] = field(default_factory=list)
    rests_on: set[Check] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.zone.name

    @property
    def excluded(self) -> str:
        """The reason, if it is."""
        return self.zone.entry("excluded")

    @property
    def counts(self) -> bool:
        return self.zone.has_measurements and not self.excluded

    @property
    def core_strength(self) -> Decimal | None:
        """Of a valid core, even if the zone's readings are excluded."""
        return self.core.strength.value if self.core and self.core.strength else None

    @property
    def is_queried(self) -> bool:
        return bool(self.queries) and self.zone.entry("checked") != YES

    @property
    def remarks(self) -> list[Message]:
        return [*self.errors.values(), *self.missing, *self.queries.values()]

    @property
    def core_in_words(self) -> Message | None:
        core = self.core
        if core is None:
            return None
        if core.strength is None:
            return msg("Core not used: {why}", why=core.remark)
        typed = entry_with_unit("core", self.zone.entry("core"))
        return msg(
            "Core: {tested}, {how}, taken as {f}",
            tested=typed or (core.tested and core.tested.with_unit),
            how=core.remark,
            f=core.strength.with_unit,
        )


def cored_under(zones: Iterable[ZoneResult], grade: Decimal) -> list[ZoneResult]:
    """Both to 0.1 MPa, so that a core of 3500 psi is not under a grade of 3500 psi."""
    return [zone for zone in zones if zone.core_strength and zone.core_strength < tenths(grade)]


def zone_names(zones: Iterable[ZoneResult]) -> str:
    names = [zone.name for zone in zones]
    if len(names) == 1:
        return tr("zone {name}", name=names[0])
    numbers = [int(name) for name in names if name.isdecimal()]
    is_run = len(names) == len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
    if is_run:
        return tr("zones {first} to {last}", first=names[0], last=names[-1])
    return tr("zones {all}", all=listed(names))
