"""A plant's ledger, and a page for each of its daily questions.

The window may open on this tab, so this module is light, and a worker loads the pages' modules.
"""

import importlib
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QStackedWidget, QWidget

from concrete_desktop.library.database import Database
from concrete_desktop.library.ledger_store import LedgerStore
from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.ledger_bar import LedgerBar
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.right_of_way import before_each_import
from concrete_desktop.ui.widgets.basic import Banner, button, column, label
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from concrete_desktop.ui.production_tab.charts_page import ChartsPage
    from concrete_desktop.ui.production_tab.forecasts_page import ForecastsPage
    from concrete_desktop.ui.production_tab.improve_page import ImprovePage
    from concrete_desktop.ui.production_tab.ledger_page import LedgerPage
    from concrete_desktop.ui.production_tab.lots_page import LotsPage
    from concrete_desktop.ui.production_tab.mixes_page import MixesPage
    from concrete_desktop.ui.production_tab.pages import Pages
    from concrete_desktop.ui.production_tab.settings_page import SettingsPage
    from concrete_desktop.ui.production_tab.today_page import TodayPage


class ProductionTab(QWidget):
    def __init__(self, workspace: Workspace, database: Database) -> None:
        super().__init__()
        self.open = OpenLedger(LedgerStore(database), workspace.remembered, self)
        self.banner = Banner()
        self.problem = Banner()
        self.bar = LedgerBar(self.open, self.banner)
        self._waiting = label(tr("Opening the ledger…"), "muted")
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layers = QStackedWidget()
        self._layers.addWidget(self._waiting)
        self.open_button = button(tr("&Open a ledger…"), self.choose_file, "primary", "open")
        self._page_or_hint = PageOrHint(
            column(self.bar, self.problem, (self._layers, 1)),
            tr("Will the pours reach their grade, do the lots pass, and has something changed?"),
            tr(
                "Open your ledger once, and it is kept here. It needs a row for each pour, with "
                "the casting date, the grade or mix code, and the results so far. Masses are "
                "welcome, and not needed."
            ),
            self.open_button,
            button(tr("Start an e&mpty ledger…"), self.bar.start_blank),
            button(tr("Open an invented &example"), self.open_example),
            button(tr("Save a blank &template…"), self.bar.save_template),
        )
        layout = column((self._page_or_hint, 1), self.banner)
        layout.setContentsMargins(theme.WIDE, theme.GAP, theme.WIDE, theme.GAP)
        self.setLayout(layout)
        self.bar.file_used.connect(workspace.file_used)
        self.bar.started_blank.connect(self._start_typing)
        self.open.opened.connect(self._show_ledger)
        self.open.reviewed.connect(self._show_problem)
        self.open.not_saved.connect(self.banner.say)
        self._loader = JobRunner(self)
        self._loader.succeeded.connect(self._resume)
        self._loader.start(_load_modules)
        with self.banner.catching():
            self._show_page_or_hint(has_ledger=bool(self.open.store.names()))

    @cached_property
    def pages(self) -> "Pages":
        from concrete_desktop.ui.production_tab.pages import Pages

        pages = Pages(self.open, self.banner)
        self._layers.addWidget(pages)
        self._layers.setCurrentWidget(pages)
        return pages

    @property
    def today(self) -> "TodayPage":
        return self.pages.today.page

    @property
    def ledger(self) -> "LedgerPage":
        return self.pages.ledger.page

    @property
    def forecasts(self) -> "ForecastsPage":
        return self.pages.forecasts.page

    @property
    def lots(self) -> "LotsPage":
        return self.pages.lots.page

    @property
    def charts(self) -> "ChartsPage":
        return self.pages.charts.page

    @property
    def mixes(self) -> "MixesPage":
        return self.pages.mixes.page

    @property
    def settings(self) -> "SettingsPage":
        return self.pages.settings.page

    @property
    def improve(self) -> "ImprovePage":
        return self.pages.improve.page

    def open_file(self, path: Path) -> None:
        """It updates the ledger that is open, if there is one."""
        self._open_latest()
        self.bar.importer.open_file(path, is_for_update=True)

    def choose_file(self) -> None:
        """For a new ledger."""
        self.bar.choose_file(is_for_update=False)

    def open_example(self) -> None:
        self.bar.open_example()

    def open_ledger(self, key: str) -> None:
        self.bar.switch_to(key)

    def go_to(self, page: QWidget) -> None:
        self.pages.go_to(page)

    @Slot()
    def _resume(self) -> None:
        self._open_latest()
        self._show_pages()

    def _open_latest(self) -> None:
        if not self.open.key and (names := self.open.store.names()):
            with self.banner.catching():
                self.open.open(next(iter(names)))

    @Slot()
    def _show_ledger(self) -> None:
        self.problem.say()
        self._show_page_or_hint(has_ledger=bool(self.open.key))
        self._show_pages()

    def _show_pages(self) -> None:
        if self.open.key and not self._loader.busy:
            lacks_focus = self.window().focusWidget() in (None, self._waiting)
            self.setFocusProxy(self.pages)
            if lacks_focus and self.isVisible():
                self.setFocus()

    def _show_page_or_hint(self, *, has_ledger: bool) -> None:
        self._page_or_hint.show_page(has_ledger)
        self.setFocusProxy(self._waiting if has_ledger else self.open_button)

    @Slot()
    def _show_problem(self) -> None:
        self.problem.say(self.open.problem)

    @Slot()
    def _start_typing(self) -> None:
        self.go_to(self.ledger)
        self.ledger.add_pour()


def _load_modules(_: Progress) -> None:
    before_each_import(None)  # giving way would hold up a window that needs the same module
    for name in ("pages", "importer"):
        importlib.import_module(f"{__package__}.{name}")
