"""One member's zones as rows, with a row for the next zone under them."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Slot
from PySide6.QtGui import QColor, QFont

from concrete_desktop.inspection.measurement.zone_result import ZoneResult
from concrete_desktop.inspection.survey.entries import (
    CHOICES,
    CORE_MEASURES,
    READINGS,
    SERIES,
    TIMES,
    ZONE_FIELDS,
    depth_cells,
)
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.diagrams import direction_icon
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.cells_view import ROOT, Index, Role, tooltip

RESULTS = ("rebound", "velocity", "strength", "psi")
COLUMNS = (
    *("direction", "face", "arrangement", "t0", *READINGS, "direction_correction", "l1", "l2"),
    *(*TIMES, *SERIES, "carbonation", *CORE_MEASURES, *RESULTS),
)

_HEADERS = {
    "direction_correction": N_("Maker's\ncorr."),
    "l1": N_("l1 or l\nmm"),
    "spacings": N_("Spacings\nmm"),
    "times": N_("Their times\nµs"),
    "carbonation": N_("Carb.\nmm"),
    "rebound": N_("R\ncorr."),
    "velocity": "v\nkm/s",
    "strength": "f\nMPa",
    "psi": "f\npsi",
}
_HEADER_HINTS = {
    "direction": N_("The way the hammer points. Type H, U or D, or press Space."),
    "face": N_("The face as it was cast. Type S, T or B, or press Space."),
    "arrangement": N_("Corner (angle), direct or surface. Type C, D or S, or press Space."),
    "direction_correction": N_("The hammer maker's correction for this direction, with its sign."),
    "spacings": N_("Three or more, with spaces between them: 200 250 300 350."),
    "times": N_("The time at each spacing, with spaces between them."),
    "carbonation": (
        N_(
            "The carbonation depth where it was measured, or its three readings as 1.25/1.5/1.5. "
            "0 is none; Enter skips it."
        )
    ),
    "t0": N_("The instrument's zero time. Type 0 if it is already removed."),
    "l1": N_("Corner: from the edge to the first transducer's centre. Direct: the path length."),
    "l2": N_("Corner: from the edge to the second transducer's centre."),
    "rebound": N_("The zone's rebound number, corrected for direction and face."),
    "velocity": N_("The zone's pulse velocity."),
    "strength": N_("The zone's converted strength."),
}


class ZoneModel(QAbstractTableModel):
    def __init__(self, survey: OpenSurvey, parent: QObject) -> None:
        super().__init__(parent)
        self._survey = survey
        self._take(self._current_rows())
        self.font = QFont()
        survey.member_switched.connect(self._reset)
        survey.recalculated.connect(self._refresh)

    def zone(self, row: int) -> Zone:
        return self._rows[row][0]

    def result(self, row: int) -> ZoneResult:
        return self._rows[row][1]

    def field(self, index: Index) -> str | None:
        """The entry that a cell holds, if it holds one."""
        name, order = COLUMNS[index.column()], self._orders[index.row()]
        name = "path" if name == "l1" and "path" in order else name
        return name if name in order else None

    def column_of(self, name: str) -> int:
        return COLUMNS.index("l1" if name == "path" else name)

    def stops(self, row: int) -> list[int]:
        """The columns of the zone's entries."""
        return [self.column_of(name) for name in self._orders[row]]

    def is_optional(self, index: Index) -> bool:
        """Whether the cell is blank, and another zone of the member has given what it is for."""
        zone, result = self._rows[index.row()]
        if (name := self.field(index)) in SERIES:
            return not zone.entry("times") and result.velocity is not None
        if name == "core_load":
            return not zone.entry(name) and zone.has_core
        return name == "carbonation" and not zone.entry(name) and name in result.readings

    def used_columns(self) -> set[int]:
        results = [*self._survey.rules.instruments.inputs, "strength"]
        if any(result.strength and result.strength.unrounded for _, result in self._rows):
            results.append("psi")
        stops = (self.stops(row) for row in range(len(self._rows)))
        return {*map(self.column_of, results), *(column for each in stops for column in each)}

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        typed = index.isValid() and self.field(index) not in (None, *CHOICES)
        return flags | Qt.ItemFlag.ItemIsEditable if typed else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Vertical:
            zone = self.zone(section)
            template = N_("Zone {n}, cored") if zone.has_core else N_("Zone {n}")
            return tr(template, n=zone.name[:12]) if role == Role.DisplayRole else None
        name = COLUMNS[section]
        if role == Role.ToolTipRole and name in _HEADER_HINTS:
            return tr(_HEADER_HINTS[name])
        if role != Role.DisplayRole:
            return None
        if name in _HEADERS:
            return tr(_HEADERS[name])
        if name in CORE_MEASURES:
            units = self._survey.rules.standard.core_rule.unit_words(name)
            return f"{ZONE_FIELDS[name].title}\n{units}"
        return f"{ZONE_FIELDS[name].title}\n{ZONE_FIELDS[name].unit}".strip()

    def data(self, index: Index, role: int = 0) -> object:
        zone, result = self._rows[index.row()]
        name = self.field(index) or COLUMNS[index.column()]
        if role == Role.EditRole:
            return zone.entry(name)
        if role == Role.DisplayRole:
            return self._text(index, name)
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.DecorationRole and name == "direction" and zone.entry(name):
            return direction_icon(zone.entry(name))
        if role == Role.ForegroundRole and (name in result.dropped or not result.counts):
            return QColor(theme.now.muted)
        if role == Role.FontRole:
            font = QFont(self.font)
            font.setStrikeOut(name in result.dropped or bool(result.excluded and name in RESULTS))
            font.setBold(name in RESULTS)
            return font
        if role == Role.BackgroundRole:
            return self._fill(index, name)
        if role == Role.ToolTipRole and (remark := _remark(result, name)):
            return tooltip(remark)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if name := self.field(index):
            self._survey.set_entry(index.row(), name, str(value).strip())
        return name is not None

    def _text(self, index: Index, name: str) -> str:
        zone, result = self._rows[index.row()]
        if name == "strength" and (strength := result.strength):
            return tr("outside") if strength.figure is None else str(strength.text)
        if name == "strength" and zone.has_measurements:
            return "–"
        if name == "psi":
            return result.strength.in_psi if result.strength else ""
        if name == "carbonation" and name in result.numbers:
            return depth_cells(zone.entry(name))[-1]
        if name in RESULTS:
            text = str(getattr(result, name) or "")
        elif self.field(index) is None:
            return ""
        else:
            text = tr(zone.entry(name)) if name in CHOICES else zone.entry(name)
        # The mark comes first, where a narrow cell cannot cut it off.
        queried = name in result.queries and result.is_queried
        return ("!" if name in result.errors else "?" if queried else "") + text

    def _fill(self, index: Index, name: str) -> QColor | None:
        result = self.result(index.row())
        if result.excluded:
            return QColor(theme.now.rule)
        if name in result.errors:
            return QColor(theme.now.error_fill)
        if _remark(result, name) and (name not in result.queries or result.is_queried):
            return QColor(theme.now.warning_fill)
        if name in RESULTS:
            return QColor(theme.now.info_fill)
        return QColor(theme.now.rule) if self.field(index) is None else None

    def _current_rows(self) -> list[tuple[Zone, ZoneResult]]:
        member = self._survey.member
        rows = list(zip(member.zones, self._survey.result.zones, strict=True))
        if not rows or member.zones[-1].has_measurements:
            zone = member.next_zone()
            rows.append((zone, ZoneResult(zone)))
        return rows

    def _take(self, rows: list[tuple[Zone, ZoneResult]]) -> None:
        self._rows = rows
        self._orders = [self._survey.rules.entry_order(zone) for zone, _ in rows]

    @Slot()
    def _reset(self) -> None:
        self.beginResetModel()
        self._take(self._current_rows())
        self.endResetModel()

    @Slot()
    def _refresh(self) -> None:
        """Unlike a reset, this leaves the cursor where it is."""
        rows, before = self._current_rows(), len(self._rows)
        if len(rows) > before:
            self.beginInsertRows(ROOT, before, len(rows) - 1)
            self._take(rows)
            self.endInsertRows()
        elif len(rows) < before:
            self.beginRemoveRows(ROOT, len(rows), before - 1)
            self._take(rows)
            self.endRemoveRows()
        self._take(rows)
        self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(COLUMNS) - 1))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(rows) - 1)


def _remark(result: ZoneResult, name: str) -> Message | None:
    if name == "strength" and result.strength is not None and result.strength.value is None:
        return result.strength.text
    return result.errors.get(name) or result.queries.get(name)
