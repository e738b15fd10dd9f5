"""One member's zones as rows, with a row for the next zone under them."""

from dataclasses import dataclass, field
from itertools import product

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Slot
from PySide6.QtGui import QColor, QFont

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
from concrete_desktop.ui.widgets.cells_view import ROOT, Index, Role, tooltip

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
_CENTRED = Qt.AlignmentFlag.AlignCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ALIGNMENTS = [
    _LEFT if name in SERIES else _CENTRED if name in (*CHOICES, *READINGS) else _RIGHT
    for name in COLUMNS
]
_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TYPED = _SHOWN | Qt.ItemFlag.ItemIsEditable
# Looking a role up takes longer than answering for it.
_DISPLAY = Role.DisplayRole.value
_FONT = Role.FontRole.value
_ALIGNMENT = Role.TextAlignmentRole.value
_FOREGROUND = Role.ForegroundRole.value
_BACKGROUND = Role.BackgroundRole.value
_TOOLTIP = Role.ToolTipRole.value
_DECORATION = Role.DecorationRole.value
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


@dataclass(frozen=True)
class _Cell:
    text: str
    fill: str | None
    is_muted: bool
    is_struck: bool
    remark: str


@dataclass
class _Row:
    zone: Zone
    result: ZoneResult
    order: list[str]  # of the entries that the zone takes
    cells: dict[int, _Cell] = field(default_factory=dict)  # those that have been shown

    def entry_name(self, column: int) -> str | None:
        name = COLUMNS[column]
        name = "path" if name == "l1" and "path" in self.order else name
        return name if name in self.order else None

    def cell(self, column: int) -> _Cell:
        if column not in self.cells:
            self.cells[column] = self._make_cell(column)
        return self.cells[column]

    def _make_cell(self, column: int) -> _Cell:
        result = self.result
        name = self.entry_name(column) or COLUMNS[column]
        is_dropped = name in result.dropped
        return _Cell(
            self._text(name),
            self._fill(name),
            is_muted=is_dropped or not result.counts,
            is_struck=is_dropped or bool(result.excluded and name in RESULTS),
            remark=str(self._remark(name) or ""),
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
        if self._remark(name) and (name not in result.queries or result.is_queried):
            return theme.now.warning_fill
        if name in RESULTS:
            return theme.now.info_fill
        return None if name in self.order else theme.now.left_out_fill

    def _remark(self, name: str) -> object:
        strength = self.result.strength
        if name == "strength" and strength is not None and strength.value is None:
            return strength.with_unit
        return self.result.errors.get(name) or self.result.queries.get(name)


class ZoneModel(QAbstractTableModel):
    def __init__(self, survey: OpenSurvey, parent: QObject) -> None:
        super().__init__(parent)
        self._survey = survey
        self._rows = self._current_rows()
        self._headers = list(map(self._header, COLUMNS))
        self.set_font(QFont())
        survey.member_switched.connect(self._reset)
        survey.recalculated.connect(self._refresh)

    def set_font(self, font: QFont) -> None:
        self._fonts: dict[tuple[bool, bool], QFont] = {}
        for is_bold, is_struck in product((False, True), repeat=2):
            own = self._fonts[is_bold, is_struck] = QFont(font)
            own.setBold(is_bold)
            own.setStrikeOut(is_struck)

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

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _SHOWN if self.field(index) in (None, *CHOICES) else _TYPED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role not in (_DISPLAY, _ALIGNMENT, _TOOLTIP):
            return None
        if orientation == Qt.Orientation.Vertical:
            if role != _DISPLAY or not 0 <= section < len(self._rows):
                return None
            zone = self.zone(section)
            return tr(N_("Zone {n}, cored") if zone.has_core else N_("Zone {n}"), n=zone.name[:12])
        if role == _TOOLTIP:
            hint = _HEADER_HINTS.get(COLUMNS[section])
            return hint and tr(hint)
        return self._headers[section] if role == _DISPLAY else _ALIGNMENTS[section]

    def data(self, index: Index, role: int = 0) -> object:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        column = index.column()
        cell = row.cell(column)
        if role == _DISPLAY:
            return cell.text
        if role == _FONT:
            return self._fonts[COLUMNS[column] in RESULTS, cell.is_struck]
        if role == _ALIGNMENT:
            return _ALIGNMENTS[column]
        if role == _FOREGROUND:
            return QColor(theme.now.muted) if cell.is_muted else None
        if role == _BACKGROUND:
            return QColor(cell.fill) if cell.fill else None
        if role == _DECORATION:
            direction = row.zone.entry("direction") if COLUMNS[column] == "direction" else ""
            return direction_icon(direction) if direction else None
        if role == Role.EditRole:
            name = row.entry_name(column) or COLUMNS[column]
            return shown_entry(name, row.zone.entry(name))
        words = cell.remark or (cell.text if COLUMNS[column] in SERIES else "")
        return tooltip(words) if words and role == _TOOLTIP else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        name = self.field(index) if index.isValid() else None
        if name is not None:
            self._survey.set_entry(index.row(), name, str(value).strip())
        return name is not None

    def _header(self, name: str) -> str:
        if name in _HEADERS:
            return str(_HEADERS[name])
        if name in RESULTS:
            return {"velocity": f"v\n{VELOCITY}", "strength": f"f\n{STRENGTH}", "psi": "f\npsi"}[
                name
            ]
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
            if any(after.cell(column) != cell for column, cell in before.cells.items()):
                self.dataChanged.emit(self.index(row, 0), self.index(row, len(COLUMNS) - 1))
            if (before.zone.name, before.zone.has_core) != (after.zone.name, after.zone.has_core):
                self.headerDataChanged.emit(Qt.Orientation.Vertical, row, row)
