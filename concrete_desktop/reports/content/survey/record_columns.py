"""The columns of one member's block in the raw record: each entry, and each step from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    READINGS,
    READINGS_A_DEPTH,
    SERIES,
    TIMES,
    ZONE_FIELDS,
    depth_cells,
)
from concrete_desktop.inspection.survey.readings_export import in_one_unit, with_like_places
from concrete_desktop.inspection.survey.survey import Correction
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.zones import (
    begun_zones,
    labelled,
    path_of,
    strength_cells,
)
from concrete_desktop.reports.document import Table
from concrete_desktop.reports.text import joined, printable, struck

_SET_UP = ("direction", "face", "arrangement", "t0")
_READING, _FIGURE, _WORDS = 7.2, 10.5, 16  # widths


class Column(NamedTuple):
    header: str
    width: float
    cells: Sequence[object]


def in_words(name: str, text: str) -> str:
    return tr(text) if text and name in CHOICES else text


class RecordColumns:
    def __init__(
        self, member: MemberResult, rules: Rules, trail: Sequence[Correction], *, is_blank: bool
    ) -> None:
        self._zones = member.zones if is_blank else begun_zones(member)
        self._instruments = rules.instruments
        self._is_blank = is_blank
        self._orders = [rules.entry_order(zone.zone) for zone in self._zones]
        self._names = {name for order in self._orders for name in order}
        self._struck: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in trail:
            self._struck[each.zone_key, each.entry].append(in_words(each.entry, each.old))

    def shared_set_up(self) -> Iterator[str]:
        """What all the zones have alike stands above them."""
        for name in filter(self._is_shared, _SET_UP):
            text = "" if self._is_blank else in_words(name, self._zones[0].zone.entry(name))
            yield labelled(ZONE_FIELDS[name].title, text)

    def series_lines(self) -> Iterator[str]:
        for zone in self._zones:
            if any(map(zone.zone.entry, SERIES[1:])):
                lists = (
                    labelled(ZONE_FIELDS[name].title, zone.zone.entry(name)) for name in SERIES
                )
                yield tr("Zone {name}: {words}", name=zone.name, words="; ".join(lists))

    def table(self) -> Table:
        columns = [Column(tr("Zone"), _FIGURE + 2, [zone.name for zone in self._zones])]
        own = (name for name in _SET_UP if name in self._names and not self._is_shared(name))
        columns += [self._entered(name, _WORDS if name in CHOICES else _READING) for name in own]
        columns += [*self._of_hammer(), *self._of_pulse(), *self._of_depth(), *self._of_strength()]
        cells = ([printable(cell) for cell in column.cells] for column in columns)
        rows = [list(row) for row in zip(*cells, strict=True)]
        headers = [column.header for column in columns]
        widths = [column.width for column in columns]
        return Table(widths, headers, rows, figures=frozenset(range(len(columns))))

    def _is_shared(self, name: str) -> bool:
        return name in self._names and len({zone.zone.entry(name) for zone in self._zones}) == 1

    def _entered(self, name: str, width: float) -> Column:
        pairs = zip(self._zones, self._orders, strict=True)
        texts = [zone.zone.entry(name) if name in order else "" for zone, order in pairs]
        header = str(ZONE_FIELDS[name].title)
        if name in CHOICES:
            texts = [in_words(name, text) for text in texts]
        else:
            unit, texts = in_one_unit(name, texts)
            if name in CORE_MEASURES:
                header = tr("{title} ({unit})", title=header, unit=tr(unit.symbol))
        cells = [
            self._cell(zone, name, text) for zone, text in zip(self._zones, texts, strict=True)
        ]
        return Column("l" if name == "path" else header, width, cells)

    def _cell(self, zone: ZoneResult, name: str, text: str) -> str:
        shown = f"({text})" if name in zone.dropped else text
        earlier = self._struck.get((zone.zone.key, name))
        return joined("\n", *map(struck, earlier), shown) if earlier else shown

    def _worked(
        self, header: str, cells: Sequence[object], width: float = _FIGURE
    ) -> Iterator[Column]:
        """Left out where no zone has one."""
        if any(cell is not None for cell in cells):
            yield Column(header, width, cells)

    def _of_hammer(self) -> Iterator[Column]:
        if self._instruments.hammer is None:
            return
        zones = self._zones
        yield from (self._entered(name, _READING) for name in READINGS if name in self._names)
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
        yield from (
            self._entered(name, _READING + 1) for name in ("l1", "l2") if name in self._names
        )
        if "l1" in self._names:
            yield from self._worked("l", [path_of(zone) for zone in zones])
        elif "path" in self._names:
            yield self._entered("path", _FIGURE)
        yield from (self._entered(name, _FIGURE) for name in TIMES if name in self._names)
        if any(zone.velocity_factors for zone in zones):
            yield Column(tr("v as measured"), _WORDS, [zone.uncorrected_velocity for zone in zones])
        yield Column("v", _READING + 1, [zone.velocity for zone in zones])

    def _of_depth(self) -> Iterator[Column]:
        if self._instruments.carbonation is None:
            return
        zones = self._zones
        *readings, means = zip(
            *(depth_cells(z.zone.entry("carbonation")) for z in zones), strict=True
        )
        if self._is_blank or any(map(any, readings)):
            padded = with_like_places([text for column in readings for text in column])
            for n in range(READINGS_A_DEPTH):
                yield Column(
                    f"d{n + 1}", _READING + 1, padded[n * len(zones) : (n + 1) * len(zones)]
                )
        pairs = zip(zones, with_like_places(means), strict=True)
        yield Column(
            tr("Carbonation"), _WORDS + 1, [self._cell(z, "carbonation", d) for z, d in pairs]
        )
        yield from self._worked(tr("d as used"), [z.readings.get("carbonation") for z in zones])

    def _of_strength(self) -> Iterator[Column]:
        yield from (self._entered(name, _WORDS) for name in CORE_MEASURES if name in self._names)
        by_curve, strengths = zip(*map(strength_cells, self._zones), strict=True)
        yield from self._worked(tr("By the curve"), by_curve)
        yield Column(
            tr("Zone strength"), _FIGURE + 3, [""] * len(strengths) if self._is_blank else strengths
        )
