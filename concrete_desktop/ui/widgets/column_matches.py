"""What each column of a table holds, and the menu by which the user corrects that."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidgetAction

from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.catalogue import Nature
from concrete_desktop.tables.finding import as_sentence
from concrete_desktop.tables.headers.columns import (
    CATEGORY,
    EXTRA,
    IGNORE,
    Column,
    Match,
    joins_others,
    reassigned,
    rivals,
)
from concrete_desktop.tables.headers.lab_vocabulary import LAB_VOCABULARY
from concrete_desktop.tables.headers.vocabulary import Vocabulary
from concrete_desktop.ui.widgets.basic import label

_GROUPS = {
    N_("Measurements"): (Nature.MEASURE, Nature.FRESH),
    N_("Ingredients"): (Nature.INGREDIENT,),
    N_("Aggregate properties"): (Nature.PROPERTY,),
    N_("Names and dates"): (Nature.TEXT,),
}
_DOUBT_WIDTH = 320
_LONGEST_HEADER = 40  # letters, in a menu


class ColumnMatches(QObject):
    changed = Signal()  # by the user
    shown = Signal()  # whenever a header should be drawn again

    def __init__(self, vocabulary: Vocabulary, parent: QObject) -> None:
        super().__init__(parent)
        self._vocabulary = vocabulary
        self.columns: list[Column] = []
        self._contested: set[int] = set()
        self._asked: set[int] = set()

    def show_columns(self, columns: list[Column]) -> None:
        if columns is not self.columns:
            self._asked = set()
        self.columns = columns
        self._contested = {index for indices in rivals(columns).values() for index in indices}
        self.shown.emit()

    @Slot(object)
    def show_asked(self, questions: list[Question]) -> None:
        self._asked = {index for question in questions for index in question.columns}
        self.shown.emit()

    def doubt_about(self, index: int) -> str:
        if index in self._asked:
            return tr("A question about this column is open.")
        if index in self._contested:
            return tr("Another column is matched to the same thing.")
        doubt = self.columns[index].doubt
        return as_sentence(doubt, capital=True) if doubt else ""

    @Slot(object)
    def apply(self, matches: list[Match], joining: bool = False) -> None:
        self.show_columns(reassigned(self.columns, matches, self._vocabulary, joining=joining))
        self.changed.emit()

    def list_columns(self, menu: QMenu) -> None:
        """Each with its own menu, for a table that is too wide to see at once."""
        _empty(menu)
        for index, column in enumerate(self.columns):
            name = " ".join(column.header.split())[:_LONGEST_HEADER].replace("&", "&&")
            sign = "? " if self.doubt_about(index) else ""
            own = menu.addMenu(
                sign + tr("{label}: {value}", label=name, value=column.title_with_unit)
            )
            own.aboutToShow.connect(partial(self.fill_menu, own, index))

    def fill_menu(self, menu: QMenu, index: int) -> None:
        _empty(menu)
        column = self.columns[index]
        if doubt := self.doubt_about(index):
            menu.addAction(_as_item(doubt, menu))
        if column.quantity and len(column.quantity.units) > 1:
            units = QActionGroup(menu)
            for unit in column.quantity.units:
                match = Match(index, column.role, unit.symbol)
                units.addAction(self._add(menu, tr(unit.symbol), match, unit == column.unit))
            menu.addSeparator()
        for title, natures in _GROUPS.items():
            quantities = self._vocabulary.quantities.values()
            if roles := [(each.name, each.title) for each in quantities if each.nature in natures]:
                self._add_roles(menu.addMenu(tr(title)), index, roles)
        menu.addSeparator()
        if self._vocabulary is LAB_VOCABULARY:
            self._add_roles(menu, index, [(EXTRA, tr("Extra input")), (CATEGORY, tr("Category"))])
        self._add_roles(menu, index, [(IGNORE, tr("Not used"))])

    def _add_roles(self, menu: QMenu, index: int, roles: Iterable[tuple[str, object]]) -> None:
        group = QActionGroup(menu)
        for role, words in roles:
            is_current = role == self.columns[index].role
            group.addAction(self._add(menu, str(words), Match(index, role), is_current))

    def _add(self, menu: QMenu, words: str, match: Match, is_current: bool) -> QAction:
        item = menu.addAction(words, lambda: self.apply([match], joins_others(self.columns, match)))
        item.setCheckable(True)
        item.setChecked(is_current)
        return item


def _as_item(doubt: str, menu: QMenu) -> QAction:
    words = label(doubt, "warning", wrap=True)
    words.ensurePolished()  # which gives it its padding
    words.setFixedSize(_DOUBT_WIDTH, words.heightForWidth(_DOUBT_WIDTH))
    item = QWidgetAction(menu)
    item.setDefaultWidget(words)
    return item


def _empty(menu: QMenu) -> None:
    """`clear` alone would leave the submenus in memory."""
    for child in menu.children():
        if isinstance(child, QMenu | QActionGroup):
            child.deleteLater()
    menu.clear()
