"""A survey's members as rows that can be typed into."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt

from concrete_desktop.inspection.survey.batches import design_grade
from concrete_desktop.inspection.survey.dates import tested_on
from concrete_desktop.inspection.survey.editing import set_entries
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS
from concrete_desktop.inspection.survey.entry_units import kept_entry
from concrete_desktop.inspection.survey.survey import Member
from concrete_desktop.messages import N_, InputError, Message, tr
from concrete_desktop.quantities.numbers import plain_name
from concrete_desktop.reports.content.survey.summary import age_of
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.table_model import (
    INDENT,
    LEFT,
    RIGHT,
    ROOT,
    CellLook,
    Index,
    Role,
    TableModel,
)

TYPED = ("name", "grade", "cast_date", "test_date", "age", "batch")
COLUMNS = (*TYPED, "curve", "zones", "result")
_FIGURES = ("age", "zones")
_HEADERS = {
    "name": N_("Member"),
    "age": N_("Age (days)"),
    "curve": N_("Curve"),
    "zones": N_("No. of zones"),
    "result": N_("Conclusion"),
}


class MemberTable(TableModel):
    """Only the rows in sight are ever worked out."""

    def __init__(self, survey: OpenSurvey, parent: QObject) -> None:
        super().__init__(parent)
        self._open = survey
        self.positions: list[int] = []  # in the survey, of the rows that are shown

    def show_members(self, wanted: str) -> None:
        """Those whose names hold the `wanted` text."""
        members = self._open.survey.members
        wanted = plain_name(wanted)
        positions = [n for n, each in enumerate(members) if wanted in plain_name(each.name)]
        if positions != self.positions:
            self.beginResetModel()
            self.positions = positions
            self.endResetModel()
        else:
            self.announce_changes()

    def set_entries(self, rows: Iterable[int], entries: dict[str, str]) -> None:
        with self._open.changing() as survey:
            set_entries(survey, [self.positions[row] for row in rows], kept_entries(entries))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.positions)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_vertical = orientation == Qt.Orientation.Vertical
        if role == Role.TextAlignmentRole and not is_vertical and COLUMNS[section] in _FIGURES:
            return RIGHT
        if role != Role.DisplayRole:
            return None
        if is_vertical:
            return str(self.positions[section] + 1) if section < len(self.positions) else None
        name = COLUMNS[section]
        title = tr(_HEADERS[name]) if name in _HEADERS else MEMBER_FIELDS[name].title
        return f"{_indent(section)}{title}"

    def look(self, row: int, column: int) -> CellLook:
        if (member := self._member(row)) is None:
            return CellLook("")
        name = COLUMNS[column]
        typed = _typed(member, name)
        slip = self._slip(member, name)
        sign = "! " if slip else ""
        return CellLook(
            _indent(column) + sign + (typed or self._worked_out(member, name)),
            RIGHT if name in _FIGURES else LEFT,
            fill=theme.now.error_fill if slip else None,
            ink=theme.now.muted if name in TYPED and not typed else None,
        )

    def remark(self, row: int, column: int) -> object:
        member = self._member(row)
        return self._slip(member, COLUMNS[column]) if member else None

    def entry(self, row: int, column: int) -> str:
        member = self._member(row)
        return _typed(member, COLUMNS[column]) if member else ""

    def is_editable(self, row: int, column: int) -> bool:
        return COLUMNS[column] in TYPED

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if not index.isValid():
            return False
        name = COLUMNS[index.column()]
        text = str(value).strip()
        if text != index.data(Role.EditRole) and (text or name != "name"):
            with self._open.changing_member(position=self.positions[index.row()]) as member:
                if name == "name":
                    member.name = text
                else:
                    member.entries[name] = kept_entry(name, text)
        return True

    def slip_at(self, index: Index) -> Message | None:
        if not index.isValid():
            return None
        member = self._open.survey.members[self.positions[index.row()]]
        return next(filter(None, (self._slip(member, name) for name in TYPED)), None)

    def _member(self, row: int) -> Member | None:
        """None if members were deleted since the rows were last counted."""
        members = self._open.survey.members
        position = self.positions[row]
        return members[position] if position < len(members) else None

    def _worked_out(self, member: Member, name: str) -> str:
        result = self._open.assessment.result(member)
        if name == "result" and member.has_measurements:
            figure = result.estimate.strength.with_unit if result.estimate else ""
            return f"{figure}  {result.standing}".strip()
        texts = {
            "age": age_of(result),
            "test_date": tested_on(member, self._open.survey),
            "curve": result.calibration.choice.label,
            "zones": len(result.counting),
        }
        return str(texts.get(name, ""))

    def _slip(self, member: Member, name: str) -> Message | None:
        if name == "grade" and member.entry(name):
            try:
                design_grade(member, self._open.rules.settings.basis)
            except InputError as error:
                return error.message
        return self._open.assessment.measured(member).slips.get(name)


def _indent(column: int) -> str:
    return INDENT if COLUMNS[column - 1] in _FIGURES else ""


def curve_entries(curve: str) -> dict[str, str]:
    """The choice also stands in place of what a file said about pumping."""
    return {"curve": curve, "pumped": ""}


def kept_entries(typed: dict[str, str]) -> dict[str, str]:
    return {name: kept_entry(name, text) for name, text in typed.items()}


def _typed(member: Member, name: str) -> str:
    return member.name if name == "name" else member.entry(name) if name in TYPED else ""
