"""The columns of one member's block in the raw record: each entry, and each step from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from concrete_desktop.inspection.measurement.void_notes import void_note
from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, VELOCITY, Measure
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    MEMBER_FIELDS,
    READINGS,
    READINGS_A_DEPTH,
    SERIES,
    TIMES,
    ZONE_FIELDS,
    depth_cells,
)
from concrete_desktop.inspection.survey.entry_units import (
    convertible,
    entry_with_unit,
    in_one_unit,
    shown_entry,
)
from concrete_desktop.inspection.survey.slips import marked_slip
from concrete_desktop.inspection.survey.survey import Correction
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import for_a_client, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.reports.content.survey.zones import (
    begun_zones,
    depth_of,
    labelled,
    path_of,
    strength_cells,
)
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.reports.text import joined, printable, struck

_SET_UP = ("direction", "face", "arrangement", "t0")
_OWN_ENTRIES = ("batch", "small", "curve", "pumped", "surface_state", "direct_velocity")
# Widths.
_READING = 7.2
_FIGURE = 10.5
_WORDS = 16


class Column(NamedTuple):
    header: str
    width: float
    cells: Sequence[object]


def in_words(name: str, text: str) -> str:
    """An entry outside its column, and so with its unit."""
    if convertible(name):
        return entry_with_unit(name, text)
    return tr(text) if text and name in CHOICES else text


def _headed(title: str, measure: Measure) -> str:
    """A record's columns are in SI units unless they say otherwise, also when it is read again."""
    return tr("{title} ({unit})", title=title, unit=measure) if is_customary() else title


def _narrow() -> float:
    """The width of a length or a velocity, which have more digits in inches and feet."""
    return _FIGURE + 1 if is_customary() else _READING + 1


class RecordColumns:
    """As they are printed."""

    _is_blank: ClassVar[bool] = False
    _is_exact: ClassVar[bool] = False  # whether converted entries keep all their digits

    def __init__(self, member: MemberResult, rules: Rules, trail: Sequence[Correction]) -> None:
        self.member = member
        self.trail = trail
        self._zones = member.zones if self._is_blank else begun_zones(member)
        self._instruments = rules.instruments
        self._orders = [rules.entry_order(zone.zone) for zone in self._zones]
        self._names = {name for order in self._orders for name in order}
        self._struck: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in trail:
            old = tr(each.old) if each.entry in CHOICES else shown_entry(each.entry, each.old)
            self._struck[each.zone_key, each.entry].append(old)

    def own_entries(self) -> list[str]:
        """Of the member, beyond those of its heading."""
        return []

    def shared_set_up(self) -> Iterator[str]:
        """What all the zones have alike stands above them."""
        for name in filter(self._is_shared, _SET_UP):
            entry = "" if self._is_blank else self._zones[0].zone.entry(name)
            yield labelled(
                ZONE_FIELDS[name].title, marked_slip(name, entry) or in_words(name, entry)
            )

    def series_lines(self) -> Iterator[str]:
        for zone in self._zones:
            if any(map(zone.zone.entry, SERIES[1:])):
                lists = (
                    labelled(ZONE_FIELDS[name].title, in_words(name, zone.zone.entry(name)))
                    for name in SERIES
                )
                yield tr("Zone {name}: {words}", name=zone.name, words="; ".join(lists))

    def table(self) -> ReportTable:
        # Among cores alone, a bare "Core" would be read back as its strength.
        header = tr("Zone") if self._instruments.inputs else tr(own_labels.CORE_NUMBER)
        columns = [Column(header, _FIGURE + 2, [zone.name for zone in self._zones])]
        columns += self._columns()
        cells = ([printable(cell) for cell in column.cells] for column in columns)
        rows = [list(row) for row in zip(*cells, strict=True)]
        headers = [column.header for column in columns]
        widths = [column.width for column in columns]
        return ReportTable(widths, headers, rows, figures=frozenset(range(len(columns))))

    def _columns(self) -> Iterator[Column]:
        for name in _SET_UP:
            if name in self._names and not self._is_shared(name):
                yield self._entered(name, _WORDS if name in CHOICES else _READING)
        yield from self._of_hammer()
        yield from self._of_pulse()
        yield from self._of_depth()
        yield from self._of_strength()

    def _is_shared(self, name: str) -> bool:
        return name in self._names and len({zone.zone.entry(name) for zone in self._zones}) == 1

    def _entered(self, name: str, width: float) -> Column:
        pairs = zip(self._zones, self._orders, strict=True)
        texts = [zone.zone.entry(name) if name in order else "" for zone, order in pairs]
        own_headers = {"path": "l", "core": tr("Core as tested")}
        header = own_headers.get(name) or str(ZONE_FIELDS[name].title)
        if name in CHOICES:
            texts = [in_words(name, text) for text in texts]
        else:
            unit, texts = in_one_unit(name, texts, is_exact=self._is_exact)
            if name in CORE_MEASURES or (is_customary() and convertible(name)):
                header = tr("{title} ({unit})", title=header, unit=tr(unit.symbol))
        cells = [
            self._cell(zone, name, text) for zone, text in zip(self._zones, texts, strict=True)
        ]
        return Column(header, width, cells)

    def _cell(self, zone: ZoneResult, name: str, text: str) -> str:
        shown = f"({text})" if name in zone.dropped else text
        earlier = self._struck.get((zone.zone.key, name))
        return joined("\n", *map(struck, earlier), shown) if earlier else shown

    def _worked(
        self, header: str, cells: Sequence[object], width: float = _FIGURE
    ) -> Iterator[Column]:
        """Left out where no zone has one."""
        if any(cell not in (None, "") for cell in cells):
            yield Column(header, width, cells)

    def _of_hammer(self) -> Iterator[Column]:
        if self._instruments.hammer is None:
            return
        zones = self._zones
        yield from (self._entered(name, _READING) for name in READINGS if name in self._names)
        if "direction_correction" in self._names:
            yield self._entered("direction_correction", _WORDS)
        yield Column(tr("Mean rebound"), _FIGURE + 2, [zone.uncorrected_rebound for zone in zones])
        if any(zone.for_direction or zone.for_face for zone in zones):
            turned = [
                None
                if z.for_direction is None or z.uncorrected_rebound is None
                else z.uncorrected_rebound + z.for_direction
                for z in zones
            ]
            yield Column(tr("After direction"), _FIGURE + 3, turned)
            faced = [None if zone.for_face is None else zone.rebound for zone in zones]
            yield from self._worked(tr("After face"), faced)

    def _of_pulse(self) -> Iterator[Column]:
        if self._instruments.pulse is None:
            return
        zones = self._zones
        yield from (self._entered(name, _narrow()) for name in ("l1", "l2") if name in self._names)
        if "l1" in self._names:
            yield from self._worked(_headed("l", LENGTH), [path_of(zone) for zone in zones])
        elif "path" in self._names:
            yield self._entered("path", _FIGURE)
        yield from (self._entered(name, _FIGURE) for name in TIMES if name in self._names)
        if any(zone.velocity_factors for zone in zones):
            measured = [VELOCITY.figure(zone.uncorrected_velocity) for zone in zones]
            yield Column(_headed(tr("v as measured"), VELOCITY), _WORDS, measured)
        velocities = [VELOCITY.figure(zone.velocity) for zone in zones]
        yield Column(_headed("v", VELOCITY), _narrow(), velocities)

    def _of_depth(self) -> Iterator[Column]:
        if self._instruments.carbonation is None:
            return
        zones = self._zones
        *readings, means = zip(
            *(depth_cells(z.zone.entry("carbonation")) for z in zones), strict=True
        )
        if self._is_blank or any(map(any, readings)):
            _, padded = in_one_unit(
                "carbonation",
                [text for each in readings for text in each],
                is_exact=self._is_exact,
            )
            for n in range(READINGS_A_DEPTH):
                own = padded[n * len(zones) : (n + 1) * len(zones)]
                yield Column(_headed(f"d{n + 1}", LENGTH), _narrow(), own)
        _, depths = in_one_unit("carbonation", means, is_exact=self._is_exact)
        cells = [self._cell(z, "carbonation", d) for z, d in zip(zones, depths, strict=True)]
        yield Column(_headed(tr("Carbonation"), LENGTH), _WORDS + 1, cells)
        yield from self._worked(_headed(tr("d as used"), LENGTH), list(map(depth_of, zones)))

    def _of_strength(self) -> Iterator[Column]:
        yield from (self._entered(name, _WORDS) for name in CORE_MEASURES if name in self._names)
        by_curve, strengths = zip(*map(strength_cells, self._zones), strict=True)
        yield from self._worked(_headed(tr("By the curve"), STRENGTH), by_curve)
        title = tr("Zone strength") if self._instruments.inputs else tr("Converted strength")
        yield Column(
            _headed(title, STRENGTH),
            _FIGURE + 3,
            [""] * len(strengths) if self._is_blank else strengths,
        )


class BlankColumns(RecordColumns):
    """To be filled in by hand."""

    _is_blank = True


class ExactColumns(RecordColumns):
    """With every entry that the results rest on, unrounded, so that they can be read again."""

    _is_exact = True

    def own_entries(self) -> list[str]:
        with for_a_client(None):  # in the program's own terms, by which they are read
            return [
                labelled(MEMBER_FIELDS[name].title, tr(text) if name in CHOICES else text)
                for name in _OWN_ENTRIES
                if (text := self.member.member.entry(name))
            ]

    def _columns(self) -> Iterator[Column]:
        yield from super()._columns()
        # What the remarks tell a person, a reader of records needs in a column.
        for name in ["checked"] if self._instruments.inputs else ["checked", "core_valid"]:
            texts = [in_words(name, zone.zone.entry(name)) for zone in self._zones]
            yield from self._worked(str(ZONE_FIELDS[name].title), texts, _WORDS)
        notes = (void_note(zone.zone) for zone in self._zones)
        # A plain "void" would exclude the zone when it is read again.
        doubts = [note and tr("to be settled: {note}", note=note) for note in notes]
        yield from self._worked(str(ZONE_FIELDS["note"].title), doubts, _WORDS)
