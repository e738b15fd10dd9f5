"""One member's zones as rows, with a row for the next zone under them."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Qt, Slot

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.shown import LENGTH, STRENGTH, VELOCITY
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    READINGS,
    SERIES,
    TIMES,
    ZONE_FIELDS,
    depth_cells,
)
from concrete_desktop.inspection.survey.entry_units import shown_entry, unit_of
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.messages import N_, msg, tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.diagrams import direction_icon
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.table_model import (
    CENTRED,
    LEFT,
    RIGHT,
    ROOT,
    CellLook,
    Index,
    Role,
    TableModel,
)

RESULTS = ("rebound", "velocity", "strength", "psi")
COLUMNS = (
    *("direction", "face", "arrangement", "t0", *READINGS, "direction_correction", "l1", "l2"),
    *(*TIMES, *SERIES, "carbonation", *CORE_MEASURES, *RESULTS),
)

_HEADERS = {
    "direction_correction": msg("Maker's\ncorr."),
    "l1": msg("l1 or l\n{unit}", unit=LENGTH),
    "spacings": msg("Spacings\n{unit}", unit=LENGTH),
    "times": msg("Their times\nµs"),
    "carbonation": msg("Carb.\n{unit}", unit=LENGTH),
    "rebound": msg("R\ncorr."),
}
_ALIGNMENTS = [
    LEFT if name in SERIES else CENTRED if name in (*CHOICES, *READINGS) else RIGHT
    for name in COLUMNS
]
_HEADER_ROLES = (Role.DisplayRole, Role.TextAlignmentRole, Role.ToolTipRole)
_HEADER_HINTS = {
    "direction": N_("The way the hammer points. Type H, U or D, or press Space."),
    "face": N_("The face as it was cast. Type S, T or B, or press Space."),
    "arrangement": N_("Corner (angle), direct or surface. Type C, D or S, or press Space."),
    "direction_correction": N_("The hammer maker's correction for this direction, with its sign."),
    "spacings": N_("Three or more, with spaces between them."),
    "times": N_("The time at each spacing, with spaces between them."),
    "carbonation": N_(
        "The carbonation depth where it was measured, or its three readings with / between them. "
        "0 is none; Enter skips it."
    ),
    "t0": N_("The instrument's zero time. Type 0 if it is already removed."),
    "l1": N_("Corner: from the edge to the first transducer's centre. Direct: the path length."),
    "l2": N_("Corner: from the edge to the second transducer's centre."),
    "rebound": N_("The zone's rebound number, corrected for direction and face."),
    "velocity": N_("The zone's pulse velocity."),
    "strength": N_("The zone's converted strength."),
}


@dataclass
class _Row:
    zone: Zone
    result: ZoneResult
    order: list[str]  # of the entries that the zone takes
    looks: dict[int, CellLook] = field(default_factory=dict)  # those that have been shown

    def entry_name(self, column: int) -> str | None:
        name = COLUMNS[column]
        name = "path" if name == "l1" and "path" in self.order else name
        return name if name in self.order else None

    def look(self, column: int) -> CellLook:
        if column not in self.looks:
            self.looks[column] = self._make_look(column)
        return self.looks[column]

    def name_of(self, column: int) -> str:
        """Of the entry or the result that the column holds for this zone."""
        return self.entry_name(column) or COLUMNS[column]

    def remark(self, name: str) -> object:
        strength = self.result.strength
        if name == "strength" and strength is not None and strength.value is None:
            return strength.with_unit
        return self.result.errors.get(name) or self.result.queries.get(name)

    def _make_look(self, column: int) -> CellLook:
        result = self.result
        name = self.name_of(column)
        is_dropped = name in result.dropped
        direction = self.zone.entry(name) if name == "direction" else ""
        return CellLook(
            self._text(name),
            _ALIGNMENTS[column],
            self._fill(name),
            ink=theme.now.muted if is_dropped or not result.counts else None,
            is_bold=name in RESULTS,
            is_struck=is_dropped or bool(result.excluded and name in RESULTS),
            icon=direction_icon(direction) if direction else None,
            may_be_elided=name in SERIES,
        )

    def _text(self, name: str) -> str:
        result = self.result
        if name == "strength" and (strength := result.strength):
            return tr("outside") if strength.figure is None else strength.text
        if name == "strength":
            return "–" if self.zone.has_measurements else ""
        if name == "psi":
            return result.strength.psi_beside if result.strength else ""
        entry = self.zone.entry(name)
        if name == "rebound":
            text = str(result.rebound or "")
        elif name == "velocity":
            text = VELOCITY.figure(result.velocity)
        elif name not in self.order:
            return ""
        elif name in CHOICES:
            text = tr(entry)
        else:
            text = shown_entry(name, depth_cells(entry)[-1] if name == "carbonation" else entry)
        # The mark comes first, where a narrow cell cannot cut it off.
        is_queried = name in result.queries and result.is_queried
        return ("!" if name in result.errors else "?" if is_queried else "") + text

    def _fill(self, name: str) -> str | None:
        result = self.result
        if result.excluded:
            return theme.now.left_out_fill
        if name in result.errors:
            return theme.now.error_fill
        if self.remark(name) and (name not in result.queries or result.is_queried):
            return theme.now.warning_fill
        if name in RESULTS:
            return theme.now.info_fill
        return None if name in self.order else theme.now.left_out_fill


class ZoneModel(TableModel):
    def __init__(self, survey: OpenSurvey, parent: QObject) -> None:
        super().__init__(parent)
        self._survey = survey
        self._rows = self._current_rows()
        self._headers = list(map(self._header, COLUMNS))
        survey.member_switched.connect(self._reset)
        survey.recalculated.connect(self._refresh)

    def zone(self, row: int) -> Zone:
        return self._rows[row].zone

    def result(self, row: int) -> ZoneResult:
        return self._rows[row].result

    def field(self, index: Index) -> str | None:
        """The entry that a cell holds, if it holds one."""
        return self._rows[index.row()].entry_name(index.column())

    def column_of(self, name: str) -> int:
        return COLUMNS.index("l1" if name == "path" else name)

    def stops(self, row: int) -> list[int]:
        """The columns of the zone's entries."""
        return [self.column_of(name) for name in self._rows[row].order]

    def is_optional(self, index: Index) -> bool:
        """Whether the cell is blank, and another zone of the member has given what it is for."""
        zone = self.zone(index.row())
        result = self.result(index.row())
        if (name := self.field(index)) in SERIES:
            return not zone.entry("times") and result.velocity is not None
        if name == "core_load":
            return not zone.entry(name) and zone.has_core
        return name == "carbonation" and not zone.entry(name) and name in result.readings

    def used_columns(self) -> set[int]:
        names = {*self._survey.rules.instruments.inputs, "strength"}
        strengths = (row.result.strength for row in self._rows)
        if any(each and each.unrounded and each.psi_beside for each in strengths):
            names.add("psi")
        return set(map(self.column_of, names.union(*(row.order for row in self._rows))))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role not in _HEADER_ROLES:
            return None
        if orientation == Qt.Orientation.Vertical:
            if role != Role.DisplayRole or not 0 <= section < len(self._rows):
                return None
            zone = self.zone(section)
            return tr(N_("Zone {n}, cored") if zone.has_core else N_("Zone {n}"), n=zone.name[:12])
        if role == Role.ToolTipRole:
            hint = _HEADER_HINTS.get(COLUMNS[section])
            return hint and tr(hint)
        return self._headers[section] if role == Role.DisplayRole else _ALIGNMENTS[section]

    def look(self, row: int, column: int) -> CellLook:
        return self._rows[row].look(column)

    def remark(self, row: int, column: int) -> object:
        line = self._rows[row]
        whole_list = line.look(column).text if COLUMNS[column] in SERIES else ""
        return line.remark(line.name_of(column)) or whole_list

    def entry(self, row: int, column: int) -> str:
        line = self._rows[row]
        name = line.name_of(column)
        return shown_entry(name, line.zone.entry(name))

    def is_editable(self, row: int, column: int) -> bool:
        name = self._rows[row].entry_name(column)
        return name is not None and name not in CHOICES

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        name = self.field(index) if index.isValid() else None
        if name is not None:
            self._survey.set_entry(index.row(), name, str(value).strip())
        return name is not None

    def _header(self, name: str) -> str:
        if name in _HEADERS:
            return str(_HEADERS[name])
        symbols = {"velocity": f"v\n{VELOCITY}", "strength": f"f\n{STRENGTH}", "psi": "f\npsi"}
        if name in symbols:
            return symbols[name]
        is_of_a_core = name in CORE_MEASURES
        units = self._survey.rules.standard.core_rule.unit_words if is_of_a_core else unit_of
        return f"{ZONE_FIELDS[name].title}\n{units(name)}".strip()

    def _current_rows(self) -> list[_Row]:
        member = self._survey.member
        results = list(self._survey.result.zones)
        if not results or member.zones[-1].has_measurements:
            results.append(ZoneResult(member.next_zone()))
        order_of = self._survey.rules.entry_order
        rows = [_Row(result.zone, result, order_of(result.zone)) for result in results]
        if len(rows) > 1 and not (self._survey.rules.instruments.inputs or rows[-1].zone.has_core):
            # After a core that was given by its load, so may the next be.
            rows[-1].order = list(dict.fromkeys([*rows[-2].order, *rows[-1].order]))
            rows[-1].order.sort(key=CORE_MEASURES.index)
        return rows

    @Slot()
    def _reset(self) -> None:
        self.beginResetModel()
        self._rows = self._current_rows()
        self._headers = list(map(self._header, COLUMNS))
        self.endResetModel()

    @Slot()
    def _refresh(self) -> None:
        """Unlike a reset, this leaves the cursor where it is, and redraws only what changed."""
        old = self._rows
        new = self._current_rows()
        if len(new) > len(old):
            self.beginInsertRows(ROOT, len(old), len(new) - 1)
            self._rows = [*old, *new[len(old) :]]
            self.endInsertRows()
        elif len(new) < len(old):
            self.beginRemoveRows(ROOT, len(new), len(old) - 1)
            self._rows = old[: len(new)]
            self.endRemoveRows()
        self._rows = new
        for row, (before, after) in enumerate(zip(old, new, strict=False)):
            if any(after.look(column) != look for column, look in before.looks.items()):
                self.dataChanged.emit(self.index(row, 0), self.index(row, len(COLUMNS) - 1))
            if (before.zone.name, before.zone.has_core) != (after.zone.name, after.zone.has_core):
                self.headerDataChanged.emit(Qt.Orientation.Vertical, row, row)
