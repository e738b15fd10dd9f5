"""All the members in one table, for setting their entries together and making a series."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from concrete_desktop.inspection.survey.editing import move_members, set_entries
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import is_customary
from concrete_desktop.ui.inspection_tab.member_table import (
    COLUMNS,
    TYPED,
    MemberTable,
    curve_entries,
    kept_entries,
)
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage
from concrete_desktop.ui.inspection_tab.series_dialog import SeriesDialog
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    Banner,
    Choice,
    button,
    caption,
    column,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.table_model import LEFT
from concrete_desktop.ui.widgets.typing_view import TypingView

_SET_TOGETHER = {"grade": "C30", "cast_date": "2026-06-01", "test_date": "2026-12-20", "batch": ""}
_WIDTHS = (180, 105, 105, 105, 85, 100, 150, 100)


class _MemberGrid(TypingView):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__()
        self._open = survey
        self.members = MemberTable(survey, self)
        self.use_model(self.members)
        self.setAccessibleName(tr("Members"))
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        for place, width in enumerate(_WIDTHS):
            self.setColumnWidth(place, width)
        survey.leaving.connect(self.end_entry)

    def select_rows(self, rows: list[int]) -> None:
        selection = QItemSelection()
        for line in rows:
            selection.select(
                self.members.index(line, 0), self.members.index(line, len(COLUMNS) - 1)
            )
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.members.index(rows[0], 0), flag.NoUpdate)
        self.selectionModel().select(selection, flag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._fill_selection("")
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QApplication.clipboard().text().splitlines())
        else:
            super().keyPressEvent(event)

    def _fill_selection(self, text: str) -> None:
        """Never the names, which must differ."""
        with self._open.changing() as survey:
            for index in self.selectedIndexes():
                if (name := COLUMNS[index.column()]) in TYPED[1:]:
                    set_entries(
                        survey, [self.members.positions[index.row()]], kept_entries({name: text})
                    )

    def _paste(self, lines: list[str]) -> None:
        """One cell fills the selection. More are laid down from the cursor."""
        start = self.currentIndex()
        if len(lines) == 1 and "\t" not in lines[0] and start.column():
            self._fill_selection(lines[0].strip())
        elif start.isValid():
            positions = self.members.positions[start.row() :]
            with self._open.changing() as survey:
                for position, line in zip(positions, lines, strict=False):
                    texts = map(str.strip, line.split("\t"))
                    cells = zip(TYPED[start.column() :], texts, strict=False)
                    typed = {name: text for name, text in cells if text}
                    set_entries(survey, [position], kept_entries(typed))


class MembersPage(SurveyPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self.headline = label(look="heading", wrap=True)
        self.filter = QLineEdit()
        self.filter.setMaximumWidth(160)
        self.grid = _MemberGrid(survey)
        self.banner = Banner()
        self.fields = {name: QLineEdit() for name in _SET_TOGETHER}
        self.curve = Choice(letters=16)
        self._curve_caption = caption(tr("Curve") + ":", self.curve)
        self.set_button = button("", self._set_selected, "primary")
        top = row(
            (self.headline, 1),
            caption(tr("F&ind:"), self.filter),
            self.filter,
            button(tr("Select all"), self.grid.selectAll),
            button(tr("Move up"), lambda: self._move(-1)),
            button(tr("Move down"), lambda: self._move(1)),
            button(tr("Delete…"), self._delete),
            button(tr("&Make a series…"), self._make_series),
        )
        together = row()
        for name, field in self.fields.items():
            example = "4000 psi" if name == "grade" and is_customary() else _SET_TOGETHER[name]
            field.setPlaceholderText(example and tr("like {date}", date=example))
            field.returnPressed.connect(self._set_selected)
            together.addWidget(caption(f"{MEMBER_FIELDS[name].title}:", field))
            together.addWidget(field, 1)
        for widget in (self._curve_caption, self.curve, self.set_button):
            together.addWidget(widget)
        hint = tr(
            "Select members, fill in what they share, and set it. Or type into a cell; "
            "Delete clears cells. Grey values follow from the dates and from Details."
        )
        below = (self.banner, label(hint, "muted", wrap=True), together)
        self.setLayout(without_margins(column(top, (self.grid, 1), *below)))
        self.setFocusProxy(self.grid)
        self.filter.textChanged.connect(self._find)
        self.grid.selectionModel().selectionChanged.connect(self._show_selection)

    def refresh(self) -> None:
        members = self.open.survey.members
        self.grid.members.show_members(self.filter.text())
        self.headline.setText(
            tr(
                "Members: {all}. Without a grade: {grades}. Without a casting date: {dates}.",
                all=len(members),
                grades=sum(not member.entry("grade") for member in members),
                dates=sum(not member.entry("cast_date") for member in members),
            )
        )
        curves = self.open.rules.standard.conversion.member_options(self.open.survey)
        options = [(None, tr("– as it is –")), ("", tr("The survey's curve")), *curves.items()]
        self.curve.set_options(options, self.curve.currentData())
        self.curve.setVisible(bool(curves))
        self._curve_caption.setVisible(bool(curves))
        self._show_selection()

    @Slot()
    def _find(self) -> None:
        self.refresh()
        if self.filter.text():
            self.grid.selectAll()

    @Slot()
    def _show_selection(self) -> None:
        count = len(self.grid.selected_rows())
        self.set_button.setText(tr("Set for {n} s&elected", n=count))
        self.set_button.setEnabled(bool(count))
        self.banner.say(self.grid.members.slip_at(self.grid.currentIndex()))

    @Slot()
    def _set_selected(self) -> None:
        entries = {
            name: text for name, field in self.fields.items() if (text := field.text().strip())
        }
        if (curve := self.curve.currentData()) is not None:
            entries |= curve_entries(curve)
        if not self.grid.selected_rows():
            self.banner.say(tr("Select the members in the table first."), "warning")
        elif entries:
            self.grid.members.set_entries(self.grid.selected_rows(), entries)
            self.curve.setCurrentIndex(0)
            for field in self.fields.values():
                field.clear()

    def _positions(self) -> list[int]:
        return [self.grid.members.positions[line] for line in self.grid.selected_rows()]

    def _move(self, way: int) -> None:
        if positions := self._positions():
            self.filter.clear()
            with self.open.changing() as survey:
                moved = move_members(survey, positions, way)
            self.grid.select_rows(moved)

    def _delete(self) -> None:
        positions = set(self._positions())
        question = tr("Delete the {n} selected members and their readings?", n=len(positions))
        if positions and dialogs.confirm(self, question, tr("Delete")):
            self.open.delete_members(positions)

    def _make_series(self) -> None:
        positions = self._positions()
        like = self.open.survey.members[positions[0]] if positions else self.open.member
        self.filter.clear()
        SeriesDialog(self, self.open, like).open()
