"""The start page."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from concrete_desktop.library.database import Database
from concrete_desktop.library.recent import RecentWork, recent_work
from concrete_desktop.messages import tr
from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.home_tab.tasks import TASKS, Task, take_up
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    button,
    column,
    framed,
    label,
    menu_button,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView

if TYPE_CHECKING:
    from concrete_desktop.ui.main_window import MainWindow

_MOST_RECENT = 20
_LEAST_COLUMN = 300
_ICON_SIZE = 40


class HomeTab(QWidget):
    def __init__(self, window: "MainWindow", database: Database) -> None:
        super().__init__()
        self._window = window
        self._database = database
        self._work: list[RecentWork] = []
        self.cards = [self._card(task) for task in TASKS]
        self.recent = CellsView(whole_rows=True)
        self.recent.setAccessibleName(tr("Recent work"))
        self.recent.setShowGrid(False)
        self.recent.horizontalHeader().setMinimumSectionSize(_LEAST_COLUMN)
        self.recent.activated.connect(self._open)
        self._hint = label(look="muted")
        cards = row(*((card, 1) for card in self.cards))
        cards.setSpacing(theme.WIDE)
        layout = column(
            row(label(tr("What would you like to do?"), "title"), STRETCH, *self._settings()),
            cards,
            row(label(tr("Recent work"), "title"), (self._hint, 1)),
            (self.recent, FILLING),
            STRETCH,
        )
        layout.setSpacing(theme.WIDE)
        layout.setContentsMargins(*[theme.SECTION] * 4)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        self._work = recent_work(self._database, _MOST_RECENT)
        rows = [
            [each.name, tr(each.kind.value), f"{each.time:%Y-%m-%d %H:%M}"] for each in self._work
        ]
        self.recent.fill([tr("Name"), tr("Kind"), tr("Last used")], rows, figures=())
        self.recent.selectRow(0)
        self.recent.setVisible(bool(rows))
        self._hint.setText(
            tr("Double-click a line, or press Enter, to open it.")
            if rows
            else tr(
                "Your ledgers, surveys, tables and models will be listed here. They stay on "
                "this computer."
            )
        )

    def _settings(self) -> list[QWidget]:
        """Here too, because a new user may not be able to read the menus."""
        language = menu_button("Language / 语言")
        language.setMenu(self._window.menus.language_menu)
        units = menu_button(tr("Units"))
        units.setMenu(self._window.menus.units_menu)
        return [language, units]

    def _card(self, task: Task) -> QFrame:
        window = self._window
        picture = label()
        picture.setPixmap(icons.picture(task.icon, theme.now.accent, _ICON_SIZE))
        about = label(tr(task.about), "muted", wrap=True)
        about.setAlignment(Qt.AlignmentFlag.AlignTop)
        example = button(tr("Try an example"), partial(task.show_example, window), "link")
        guide = button(tr("Read the guide"), partial(window.menus.show_guide, task.guide), "link")
        for link in (example, guide):
            link.setAccessibleDescription(tr(task.title))
        layout = column(
            picture,
            label(tr(task.title), "title"),
            (about, 1),
            button(tr(task.action), partial(task.begin, window), "primary"),
            row(example, STRETCH, guide),
        )
        layout.setSpacing(theme.WIDE)
        return framed(layout, margin=theme.SECTION)

    @Slot(QModelIndex)
    def _open(self, index: QModelIndex) -> None:
        take_up(self._window, self._work[index.row()])
