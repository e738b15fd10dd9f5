"""A survey as it was typed. Entries stay text, so that a slip is shown and never lost."""

import hashlib
import secrets
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any

from concrete_desktop.inspection.survey.checks import Confirmation
from concrete_desktop.inspection.survey.details import LOGO
from concrete_desktop.inspection.survey.entries import (
    ANNOTATIONS,
    FIRST_SET_UP,
    NO,
    PRINTED_FOR_A_ZONE,
)
from concrete_desktop.messages import InputError, msg, tr

if TYPE_CHECKING:  # models are slow to load, and most surveys have none
    from concrete_desktop.models.trained import TrainedModel

MAX_ZONES = 20_000
_MEMBER_SET_UP = (
    *("age", "cast_date", "test_date", "grade", "batch"),
    *("small", "curve", "pumped", "surface_state"),
)
_NO_MEASUREMENTS = frozenset((*FIRST_SET_UP, *ANNOTATIONS, *PRINTED_FOR_A_ZONE))


def new_key() -> str:
    return secrets.token_hex(12)


@dataclass
class Zone:
    name: str
    entries: dict[str, str]  # by the names in `ZONE_FIELDS`
    key: str = field(default_factory=new_key)  # stays through renaming, reordering and saving

    def entry(self, name: str) -> str:
        return self.entries.get(name, "")

    @property
    def has_measurements(self) -> bool:
        return any(text for name, text in self.entries.items() if name not in _NO_MEASUREMENTS)

    @property
    def has_core(self) -> bool:
        """A size alone is no core: a file's size columns may be filled down every row."""
        return bool(self.entries.get("core") or self.entries.get("core_load"))

    @property
    def has_valid_core(self) -> bool:
        return self.has_core and self.entry("core_valid") != NO

    def enter(self, name: str, text: str) -> None:
        """A changed reading may raise a new query, so the old check no longer stands."""
        if name not in ANNOTATIONS and text != self.entry(name):
            self.entries.pop("checked", None)
        self.entries[name] = text


@dataclass
class Member:
    name: str
    entries: dict[str, str] = field(default_factory=dict)  # by the names in `MEMBER_FIELDS`
    zones: list[Zone] = field(default_factory=list)
    key: str = field(default_factory=new_key)

    def entry(self, name: str) -> str:
        return self.entries.get(name, "")

    @property
    def has_measurements(self) -> bool:
        return any(zone.has_measurements for zone in self.zones)

    @property
    def is_tested(self) -> bool:
        return any(zone.has_measurements and not zone.entry("excluded") for zone in self.zones)

    @property
    def has_cores(self) -> bool:
        return any(zone.has_core for zone in self.zones)

    @property
    def is_blank(self) -> bool:
        return not (any(self.entries.values()) or self.has_measurements)

    def another(self, name: str) -> "Member":
        """With this one's set-up, and none of its readings."""
        entries = {entry: self.entry(entry) for entry in _MEMBER_SET_UP}
        return Member(name, entries, [Zone("1", self.next_zone().entries)])

    def zone(self, key: str) -> Zone:
        return next(zone for zone in self.zones if zone.key == key)

    def copy(self) -> "Member":
        zones = [Zone(zone.name, dict(zone.entries), zone.key) for zone in self.zones]
        return Member(self.name, dict(self.entries), zones, self.key)

    def next_zone(self) -> Zone:
        """A zone that could follow the last one, with its set-up and none of its readings."""
        numbers = [int(zone.name) for zone in self.zones if zone.name.isdecimal()]
        last = self.zones[-1].entries if self.zones else FIRST_SET_UP
        name = str(max([len(self.zones), *numbers]) + 1)
        return Zone(name, {entry: last.get(entry, "") for entry in FIRST_SET_UP})

    def zone_at(self, row: int) -> Zone:
        """A row just past the last zone starts a new one."""
        if row == len(self.zones):
            self.zones.append(self.next_zone())
        return self.zones[row]


@dataclass(frozen=True)
class Variant:
    """The user's own variant of a standard, which a survey takes into its entries."""

    standard: str  # the name of the one that it departs from
    entries: dict[str, str]


@dataclass(frozen=True)
class Plan:
    """A drawing or a photograph."""

    name: str
    picture: str  # among the survey's files
    # By the member's key, as shares of the picture's width and height from its top left corner.
    pins: dict[str, tuple[float, float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Correction:
    """A reading that was changed. The names serve where the member or the zone is gone."""

    member_key: str
    member: str
    zone_key: str
    zone: str
    entry: str
    old: str
    new: str
    by: str
    when: str


@dataclass(frozen=True)
class IssuedReport:
    revision: int  # 0 is the first issue
    number: str
    date: str
    reason: str  # for a revision
    fingerprint: str  # of the survey and its results
    files: dict[str, str]  # among the survey's files: the report, the record, the survey as it was

    @property
    def title(self) -> str:
        return revised_number(self.number, self.revision)


def revised_number(number: str, revision: int) -> str:
    return tr("{number} (revision {n})", number=number, n=revision).strip() if revision else number


@dataclass
class Survey:
    name: str
    standard: str
    curve: str  # a published curve's name, "typed", "model", or blank until it is chosen
    entries: dict[str, str] = field(default_factory=dict)  # its details and its settings
    model: "TrainedModel | None" = None  # a copy, which outlives the library's
    members: list[Member] = field(default_factory=list)
    key: str = field(default_factory=new_key)
    # Copies too, so that the survey gives the same numbers anywhere and at any time.
    confirmations: dict[str, Confirmation] = field(default_factory=dict)
    conversion_table: list[list[str]] = field(default_factory=list)
    # Copies of a survey share these four, so each is replaced, and never changed in place.
    plans: list[Plan] = field(default_factory=list)
    trail: list[Correction] = field(default_factory=list)
    issued: list[IssuedReport] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # by their digests

    def entry(self, name: str) -> str:
        return self.entries.get(name, "")

    def attach(self, content: bytes) -> str:
        """Its name among the files. The same content is held once."""
        digest = hashlib.sha256(content).hexdigest()
        self.files = self.files | {digest: content}
        return digest

    def used_files(self) -> dict[str, bytes]:
        digests = [self.entry(LOGO), *(plan.picture for plan in self.plans)]
        digests += [digest for report in self.issued for digest in report.files.values()]
        return {digest: self.files[digest] for digest in digests if digest}

    def check_size(self) -> None:
        if sum(max(len(member.zones), 1) for member in self.members) > MAX_ZONES:
            raise InputError(
                msg("The survey would be over the limit of {limit:,} zones", limit=MAX_ZONES)
            )

    def position_of(self, key: str) -> int:
        return next(place for place, member in enumerate(self.members) if member.key == key)

    def copy(self) -> "Survey":
        """It shares the members, so one that is to change must be replaced by its own copy."""
        return replace(
            self,
            entries=dict(self.entries),
            members=list(self.members),
            confirmations=dict(self.confirmations),
        )

    def add_member(self, like: Member | None = None) -> Member:
        """With the set-up of `like`, or else only the instrument's zero time."""
        taken = {member.name for member in self.members}
        names = (tr("M{n}", n=n) for n in range(len(taken) + 1, 2 * len(taken) + 2))
        name = next(name for name in names if name not in taken)
        member = Member(name) if like is None else like.another(name)
        zone = member.zone_at(0)
        if like is None and self.members:
            zone.entries["t0"] = self.members[-1].next_zone().entry("t0")
        self.members.append(member)
        return member


FIELD_TYPES: dict[str, Any] = {each.name: each.type for each in fields(Survey)}  # for loading them
