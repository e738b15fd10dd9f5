"""A plant's ledger, and a page for each of its daily questions."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop.library.database import Database
from concrete_desktop.library.ledger_store import LedgerStore
from concrete_desktop.messages import tr
from concrete_desktop.production.keeping.editing import place_for_result
from concrete_desktop.ui.production_tab.charts_page import ChartsPage
from concrete_desktop.ui.production_tab.forecasts_page import ForecastsPage
from concrete_desktop.ui.production_tab.improve_page import ImprovePage
from concrete_desktop.ui.production_tab.ledger_bar import LedgerBar
from concrete_desktop.ui.production_tab.ledger_page import LedgerPage
from concrete_desktop.ui.production_tab.lots_page import LotsPage
from concrete_desktop.ui.production_tab.mixes_page import MixesPage
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.settings_page import SettingsPage
from concrete_desktop.ui.production_tab.today_page import TodayPage
from concrete_desktop.ui.widgets.basic import Banner, button, column, label
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.workspace import Workspace


class ProductionTab(QWidget):
    def __init__(self, workspace: Workspace, database: Database) -> None:
        super().__init__()
        self.open = ledger = OpenLedger(LedgerStore(database), workspace.remembered, self)
        self.banner = Banner()
        self.problem = Banner()
        self.bar = LedgerBar(ledger, self.banner)
        self.today = TodayPage(ledger)
        self.ledger = LedgerPage(ledger)
        self.forecasts = ForecastsPage(ledger)
        self.lots = LotsPage(ledger)
        self.charts = ChartsPage(ledger)
        self.mixes = MixesPage(ledger)
        self.settings = SettingsPage(ledger)
        self.improve = ImprovePage(ledger)
        self.pages = self._pages()
        opening = partial(self.bar.choose_file, is_for_update=False)
        self.open_button = button(tr("&Open a ledger…"), opening, "primary")
        self._page_or_hint = PageOrHint(
            column(self.bar, self.problem, (self.pages, 1)),
            tr("Will the pours reach their grade, do the lots pass, and has something changed?"),
            tr(
                "Open your ledger once, and it is kept here. It needs a row for each pour, with "
                "the casting date, the grade or mix code, and the results so far. Masses are "
                "welcome, and not needed."
            ),
            self.open_button,
            button(tr("Start an e&mpty ledger…"), self.bar.start_blank),
            button(tr("Open an invented &example"), self.bar.open_example),
            button(tr("Save a blank &template…"), self.bar.save_template),
        )
        self.setLayout(layout := column((self._page_or_hint, 1), self.banner))
        layout.setContentsMargins(8, 6, 8, 4)
        self.bar.file_used.connect(workspace.file_used)
        self.bar.started_blank.connect(self._start_typing)
        self.today.chart_wanted.connect(partial(self.go_to, self.charts))
        self.today.result_wanted.connect(self._go_to_result)
        for pours in (self.today.risks, self.forecasts.pours):
            pours.pour_wanted.connect(self._go_to_pour)
        self.ledger.lot_wanted.connect(self._judge_rows)
        ledger.opened.connect(self._show_ledger)
        ledger.reviewed.connect(self._show_problem)
        with self.banner.catching():
            ledger.open(next(iter(ledger.store.names()), ""))

    def open_file(self, path: Path) -> None:
        self.bar.open_file(path)

    def choose_file(self) -> None:
        """For a new ledger."""
        self.bar.choose_file(is_for_update=False)

    def open_example(self) -> None:
        self.bar.open_example()

    def open_ledger(self, key: str) -> None:
        if key != self.open.key:
            with self.banner.catching():
                self.open.store.mark_used(key)
                self.open.open(key)

    def go_to(self, page: QWidget) -> None:
        self.banner.say()
        self.pages.setCurrentWidget(page)
        page.setFocus()

    def _pages(self) -> QTabWidget:
        pages = QTabWidget()
        for number, (page, words) in enumerate(
            (
                (self.today, tr("Today")),
                (self.ledger, tr("Ledger")),
                (self.forecasts, tr("Forecasts")),
                (self.lots, tr("Lots")),
                (self.charts, tr("Control charts")),
                (self.mixes, tr("Mixes and monthly report")),
                (self.settings, tr("Settings")),
                (self.improve, tr("Improve a mix")),
            ),
            1,
        ):
            pages.addTab(page, f"{number}  {words}")
            QShortcut(QKeySequence(f"Alt+{number}"), pages, partial(self.go_to, page))
        pages.setCornerWidget(label(tr("Alt+1 to 8: page"), "muted"))
        return pages

    @Slot()
    def _show_ledger(self) -> None:
        self.problem.say()
        self._page_or_hint.show_page(bool(self.open.key))
        self.pages.setCurrentWidget(self.today)
        self.setFocusProxy(self.pages if self.open.key else self.open_button)

    @Slot()
    def _show_problem(self) -> None:
        self.problem.say(self.open.problem)

    @Slot()
    def _start_typing(self) -> None:
        self.go_to(self.ledger)
        self.ledger.add_pour()

    @Slot(int)
    def _go_to_pour(self, pour: int) -> None:
        if self.open.review:
            self._go_to_result(pour, self.open.review.pours.grade_ages[pour])

    @Slot(int, float)
    def _go_to_result(self, pour: int, age: float) -> None:
        if self.open.review and self.open.ledger:
            edits, cell = place_for_result(self.open.ledger, self.open.review.pours, pour, age)
            self.go_to(self.ledger)
            with self.banner.catching():
                self.open.edit(edits)
                self.ledger.go_to(*cell)

    @Slot(object)
    def _judge_rows(self, rows: list[int]) -> None:
        self.lots.select_rows(rows)
        self.go_to(self.lots)
