"""The current member's own entries, and the list of a survey's members."""

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QHeaderView, QWidget

from concrete_desktop.inspection.shown import VELOCITY
from concrete_desktop.inspection.survey.entries import ORDINARY_SURFACE, SURFACE_STATES, YES
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.member_rule import SMALL_MEMBER
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.inspection_tab.entry_fields import EntryField, MemberField, captioned
from concrete_desktop.ui.inspection_tab.member_table import curve_entries
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets.basic import Choice, caption, label, row, set_look, without_margins
from concrete_desktop.ui.widgets.table_model import (
    LEFT,
    RIGHT,
    ROOT,
    CellLook,
    Index,
    Role,
    TableModel,
)
from concrete_desktop.ui.widgets.table_view import TableView

_NARROWEST_NAME = 70
_NARROWEST_CHOICE = 50
_LIST_WIDTH = 280
_HEADERS = (N_("Member"), N_("Zones"), N_("Estimate"))
_ESTIMATE_COLUMN = 2


class MemberFields(QWidget):
    done = Signal()

    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._open = survey
        self.name = EntryField(survey, lambda: survey.member.name, self._rename, 0)
        self.name.setMinimumWidth(_NARROWEST_NAME)
        self.age = MemberField(survey, "age", 48)
        self.grade = MemberField(survey, "grade", 72)
        self.batch = MemberField(survey, "batch", 68)
        self.direct = MemberField(survey, "direct_velocity", 60)
        self.small = QCheckBox(tr("Small"))
        self.grade.setPlaceholderText("… psi" if is_customary() else "C…")
        self.age.setToolTip(tr("Or give the casting date in the Member table, and it follows."))
        self.batch.setToolTip(tr("Members of one concrete. Left blank, those of one grade are."))
        self.small.setToolTip(tr("At most {size}, so that 5 zones are enough.", size=SMALL_MEMBER))
        self.direct.setToolTip(tr("For λ. Left blank, the slope of the spacings is used."))
        self.curve = Choice(letters=13)
        self.surface = Choice(SURFACE_STATES.items(), 13)
        for choice, words in (
            (self.curve, N_("Member's curve")),
            (self.surface, N_("Surface state")),
        ):
            choice.setAccessibleName(tr(words))
            choice.setToolTip(tr(words))
            choice.setMinimumWidth(_NARROWEST_CHOICE)
            choice.view().setMinimumWidth(_LIST_WIDTH)
        self._curves: dict[str, object] = {}
        # Those that only some standards ask for.
        self._boxes = {
            "small": self.small,
            "curve": self.curve,
            "surface_state": self.surface,
            "direct_velocity": captioned(tr("Direct v:"), self.direct, str(VELOCITY)),
        }
        layout = row(
            *(caption(tr("&Member:"), self.name), (self.name, 1)),
            *(caption(tr("&Age:"), self.age), self.age, label(tr("days"))),
            *(caption(tr("&Grade:"), self.grade), self.grade),
            *(caption(tr("&Batch:"), self.batch), self.batch, *self._boxes.values()),
        )
        self.setLayout(without_margins(layout))
        self.name.returnPressed.connect(self.focusNextChild)  # which selects the old age
        for field in (self.age, self.grade, self.batch, self.direct):
            field.returnPressed.connect(self.done)
        self.small.clicked.connect(self._mark_small)
        self.curve.activated.connect(self._choose_curve)
        self.surface.activated.connect(self._choose_surface)
        survey.recalculated.connect(self._show)

    def start_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    @Slot()
    def _show(self) -> None:
        member = self._open.member
        measured = self._open.assessment.measured(member)
        slips = measured.slips
        self.small.setChecked(member.entry("small") == YES)
        set_look(self.age, "warning" if slips.keys() & {"age", "cast_date"} else "")
        self.age.setPlaceholderText("" if measured.age is None else f"{measured.age:f}")
        set_look(self.direct, "warning" if "direct_velocity" in slips else "")
        self.surface.setCurrentIndex(self.surface.findData(measured.surface_state))
        self._show_curve()
        wanted = self._open.rules.member_entries(member)
        for name, box in self._boxes.items():
            box.setVisible(name in wanted)

    def _show_curve(self) -> None:
        rules = self._open.rules
        member = self._open.member
        curves: dict[str, object] = {"": tr("The survey's curve")}
        curves |= rules.standard.conversion.member_options(self._open.survey)
        own = (
            rules.choice_of(member).name if member.entry("curve") or member.entry("pumped") else ""
        )
        curves.setdefault(own, own)  # a name from a file that is not understood
        if curves != self._curves:
            self._curves = curves
            self.curve.set_options(curves.items())
        self.curve.setCurrentIndex(self.curve.findData(own))

    @Slot()
    def _choose_curve(self) -> None:
        with self._open.changing_member() as member:
            member.entries |= curve_entries(self.curve.currentData())

    @Slot()
    def _choose_surface(self) -> None:
        state = self.surface.currentData()
        with self._open.changing_member() as member:
            member.entries["surface_state"] = "" if state == ORDINARY_SURFACE else state

    def _rename(self, name: str) -> None:
        with self._open.changing_member(typing="name") as member:
            member.name = name

    @Slot(bool)
    def _mark_small(self, small: bool) -> None:
        with self._open.changing_member() as member:
            member.entries["small"] = YES if small else ""


class _MemberRows(TableModel):
    """Only the rows in sight are ever worked out."""

    def __init__(self, survey: OpenSurvey, parent: QObject) -> None:
        super().__init__(parent)
        self._open = survey
        self._count = 0
        self._signs = {
            Verdict.REACHES: icons.icon("pass", theme.now.pass_text),
            Verdict.FALLS_SHORT: icons.icon("error", theme.now.error_text),
            None: icons.icon("warning", theme.now.warning_text),
        }

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_horizontal = orientation == Qt.Orientation.Horizontal
        return tr(_HEADERS[section]) if is_horizontal and role == Role.DisplayRole else None

    def look(self, row: int, column: int) -> CellLook:
        if (result := self._result(row)) is None:
            return CellLook("")
        has_sign = column == _ESTIMATE_COLUMN and result.estimate is not None
        sign = self._signs[result.verdict] if has_sign else None
        return CellLook(_cell(result, column), RIGHT if column else LEFT, icon=sign)

    def remark(self, row: int, column: int) -> object:
        result = self._result(row)
        return result.title if result else None

    def recount(self) -> None:
        if self._count != (count := len(self._open.survey.members)):
            self.beginResetModel()
            self._count = count
            self.endResetModel()
        else:
            self.announce_changes()

    def _result(self, row: int) -> MemberResult | None:
        """None if members were deleted since the rows were last counted."""
        members = self._open.survey.members
        return self._open.assessment.result(members[row]) if row < len(members) else None


class MemberList(TableView):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._open = survey
        self.rows = _MemberRows(survey, self)
        self.use_model(self.rows)
        self.setAccessibleName(tr("Members"))
        self.select_whole_rows()
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        counts = self.fontMetrics().horizontalAdvance("00/00") + theme.WIDE
        header.resizeSection(1, max(header.sectionSizeHint(1), counts))
        widest = self.fontMetrics().horizontalAdvance("00,000 MPa")
        header.resizeSection(_ESTIMATE_COLUMN, widest + icons.SIZE + theme.WIDE)
        self.selectionModel().currentRowChanged.connect(self._choose)
        survey.recalculated.connect(self._show)

    @Slot()
    def _show(self) -> None:
        self.rows.recount()
        self.setCurrentIndex(self.rows.index(self._open.position, 0))

    @Slot(QModelIndex)
    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._open.position:
            self._open.select(index.row())


def _cell(result: MemberResult, column: int) -> str:
    if column == 0:
        return result.name
    if column == _ESTIMATE_COLUMN:
        strength = result.estimate.strength if result.estimate else None
        if strength is None or strength.figure is None:
            return "–"
        return str(strength.with_unit) if strength.unrounded is None else f"{strength.in_psi} psi"
    counted = result.counted
    begun = len(result.counting)
    return str(begun) if counted == begun else f"{counted}/{begun}"
