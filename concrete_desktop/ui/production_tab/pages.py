"""The tab's pages, each built when it is first shown."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.keeping.editing import place_for_result
from concrete_desktop.ui.production_tab.charts_page import ChartsPage
from concrete_desktop.ui.production_tab.forecasts_page import ForecastsPage
from concrete_desktop.ui.production_tab.improve_page import ImprovePage
from concrete_desktop.ui.production_tab.ledger_page import LedgerPage
from concrete_desktop.ui.production_tab.lots_page import LotsPage
from concrete_desktop.ui.production_tab.mixes_page import MixesPage
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.production_tab.settings_page import SettingsPage
from concrete_desktop.ui.production_tab.today_page import TodayPage
from concrete_desktop.ui.widgets.basic import Banner, label
from concrete_desktop.ui.widgets.lazy import Lazy, LazyTabs

Page = TypeVar("Page", bound=QWidget)


class Pages(LazyTabs):
    def __init__(self, ledger: OpenLedger, banner: Banner) -> None:
        super().__init__()
        self._open = ledger
        self._banner = banner
        self.today = self._add(self._build_today, tr("Today"))
        self.ledger = self._add(self._build_ledger, tr("Ledger"))
        self.forecasts = self._add(self._build_forecasts, tr("Forecasts"))
        self.lots = self._add(partial(LotsPage, ledger), tr("Lots"))
        self.charts = self._add(partial(ChartsPage, ledger), tr("Control charts"))
        self.mixes = self._add(partial(MixesPage, ledger), tr("Mixes and monthly report"))
        self.settings = self._add(partial(SettingsPage, ledger), tr("Settings"))
        self.improve = self._add(partial(ImprovePage, ledger), tr("Improve a mix"))
        self.setCornerWidget(label(tr("Alt+1 to 8: page"), "muted"))
        ledger.opened.connect(self._start_at_today)

    def go_to(self, page: QWidget) -> None:
        self._banner.say()
        self.setCurrentWidget(page)
        page.setFocus()

    def _add(self, build: Callable[[], Page], title: str) -> Lazy[Page]:
        number = self.count() + 1
        page = self.add(f"{number} {title}", build)
        QShortcut(QKeySequence(f"Alt+{number}"), self, partial(self._show, page))
        return page

    def _show(self, page: Lazy[Any]) -> None:
        self.go_to(page.page)

    def _build_today(self) -> TodayPage:
        page = TodayPage(self._open)
        page.chart_wanted.connect(self._go_to_alarm)
        page.result_wanted.connect(self._go_to_result)
        page.risks.pour_wanted.connect(self._go_to_pour)
        return page

    def _build_ledger(self) -> LedgerPage:
        page = LedgerPage(self._open)
        page.lot_wanted.connect(self._judge_rows)
        return page

    def _build_forecasts(self) -> ForecastsPage:
        page = ForecastsPage(self._open)
        page.pours.pour_wanted.connect(self._go_to_pour)
        return page

    @Slot()
    def _start_at_today(self) -> None:
        self.setCurrentWidget(self.today)

    @Slot()
    def _go_to_alarm(self) -> None:
        if self._open.review and self._open.review.open_alarms:
            self.charts.page.choose_mix(self._open.review.open_alarms[0].mix)
        self._show(self.charts)

    @Slot(int)
    def _go_to_pour(self, pour: int) -> None:
        if self._open.review:
            self._go_to_result(pour, self._open.review.pours.grade_ages[pour])

    @Slot(int, float)
    def _go_to_result(self, pour: int, age: float) -> None:
        if self._open.review and self._open.ledger:
            edits, cell = place_for_result(self._open.ledger, self._open.review.pours, pour, age)
            self._show(self.ledger)
            with self._banner.catching():
                self._open.edit(edits)
                self.ledger.page.go_to(*cell)

    @Slot(object)
    def _judge_rows(self, rows: list[int]) -> None:
        self.lots.page.select_rows(rows)
        self._show(self.lots)
