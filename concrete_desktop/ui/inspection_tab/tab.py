"""A survey from its first reading to its report, a page for each step."""

import importlib
import pkgutil
import sys
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker, QTimer, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from concrete_desktop import bundled
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS
from concrete_desktop.library.database import Database
from concrete_desktop.messages import tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.readings_page import ReadingsPage
from concrete_desktop.ui.inspection_tab.rules_panel import RulesPanel
from concrete_desktop.ui.inspection_tab.stored_survey import StoredSurvey
from concrete_desktop.ui.inspection_tab.survey_menu import SurveyMenu
from concrete_desktop.ui.preloading import Preloader
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, row
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from concrete_desktop.ui.inspection_tab.calibration_page import CalibrationPage
    from concrete_desktop.ui.inspection_tab.checks_page import ChecksPage
    from concrete_desktop.ui.inspection_tab.cores_page import CoresPage
    from concrete_desktop.ui.inspection_tab.details_page import DetailsPage
    from concrete_desktop.ui.inspection_tab.issue_page import IssuePage
    from concrete_desktop.ui.inspection_tab.members_page import MembersPage
    from concrete_desktop.ui.inspection_tab.plan_page import PlanPage
    from concrete_desktop.ui.inspection_tab.readings_import import ReadingsImport
    from concrete_desktop.ui.inspection_tab.results_page import ResultsPage

_FIRST_PAINT_MS = 200
_IMPORT_MODULE = f"{__package__}.readings_import"


class InspectionTab(QWidget):
    """Only Readings is built at once. The other pages' modules load behind it."""

    def __init__(
        self, workspace: Workspace, database: Database, latest: StoredSurvey | None = None
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._later_modules = [_IMPORT_MODULE]
        self.open = OpenSurvey(database, self)
        self.banner = Banner()
        self.unsaved = Banner()
        self.file_remarks = WarningList(short=2)
        self._reading = JobBar(self.banner)
        self.survey_menu = SurveyMenu(self.open, self.banner)
        self.rules = RulesPanel(self.open, workspace, self.banner)
        self.readings = ReadingsPage(self.open, self.banner)
        self.undo = _history_button("undo", tr("Undo"), "Ctrl+Z", self.open.undo)
        self.redo = _history_button("redo", tr("Redo"), "Ctrl+Y", self.open.redo)
        self.steps = QTabBar()
        self._pages = QStackedWidget()
        self.start_button = button(tr("&New survey"), self.start_survey, "primary", "add")
        self._survey_or_hint = PageOrHint(
            self._survey_layout(),
            tr("Rebound and ultrasonic readings to a signed report"),
            tr(
                "Type each zone's readings. The strength appears as you type, and every entry is "
                "saved. Add cores to calibrate the curve, and leave with a report to sign."
            ),
            self.start_button,
            button(tr("&Open readings…"), self._choose_readings, icon="open"),
            button(tr("Open an invented &example"), self.open_example),
        )
        notices = (self.unsaved, self.banner, self._reading, self.file_remarks)
        layout = column(*notices, (self._survey_or_hint, 1))
        layout.setContentsMargins(theme.GAP, theme.TIGHT, theme.GAP, theme.GAP)
        layout.setSpacing(theme.TIGHT)
        self.setLayout(layout)
        # Added last, as each move to another parent styles a page anew.
        self._details: Lazy[DetailsPage] = self._add_later("Details", tr("Details"))
        self._add(self.readings, tr("Readings"))
        self._cores: Lazy[CoresPage] = self._add_later("Cores", tr("Cores"))
        self._calibration: Lazy[CalibrationPage] = self._add_later(
            "Calibration", tr("Calibration"), workspace
        )
        self._checks: Lazy[ChecksPage] = self._add_later("Checks", tr("Rules to confirm"))
        self._results: Lazy[ResultsPage] = self._add_later(
            "Results", tr("Results"), self._show_member
        )
        self._members: Lazy[MembersPage] = self._add_later("Members", tr("Member table"))
        self._plan: Lazy[PlanPage] = self._add_later("Plan", tr("Plan"))
        self._issue: Lazy[IssuePage] = self._add_later("Issue", tr("Issue"), self._go_to_entry)
        self._link()
        self.survey_menu.show_latest(latest)
        self._preloader = Preloader(self._later_modules)
        QTimer.singleShot(_FIRST_PAINT_MS, self, self._preloader.start)

    @property
    def details(self) -> "DetailsPage":
        return self._details.page

    @property
    def cores(self) -> "CoresPage":
        return self._cores.page

    @property
    def calibration(self) -> "CalibrationPage":
        return self._calibration.page

    @property
    def checks(self) -> "ChecksPage":
        return self._checks.page

    @property
    def results(self) -> "ResultsPage":
        return self._results.page

    @property
    def members(self) -> "MembersPage":
        return self._members.page

    @property
    def plan(self) -> "PlanPage":
        return self._plan.page

    @property
    def issue(self) -> "IssuePage":
        return self._issue.page

    def go_to(self, page: QWidget) -> None:
        holders = map(self._pages.widget, range(self._pages.count()))
        place = next(n for n, each in enumerate(holders) if each is page or each.isAncestorOf(page))
        self.steps.setCurrentIndex(place)
        page.setFocus()
        member = self.open.member
        is_begun = member.entry("age") or member.entry("cast_date") or member.has_measurements
        if page is self.readings and not is_begun:
            self.readings.member_fields.start_naming()

    @Slot(object)
    def open_readings(self, path: Path) -> None:
        self._workspace.file_used.emit(path)
        self._import.open_file(path)

    def open_example(self) -> None:
        self.open_readings(bundled.INVENTED_READINGS)

    def open_survey(self, key: str) -> None:
        """One that the library lists."""
        self.survey_menu.open_survey(key)

    def start_survey(self) -> None:
        self.survey_menu.start_new()

    @Slot(int)
    def use_model(self, model_id: int) -> None:
        """A survey that has readings keeps its curve unless the user agrees to the change."""
        survey = self.open.survey
        is_measured = any(member.has_measurements for member in survey.members)
        question = tr("Recalculate the survey “{name}” with this model?", name=survey.name)
        if not self._survey_or_hint.showing_page:
            self.start_survey()
        elif is_measured and not dialogs.confirm(self, question, tr("Recalculate")):
            return
        if self._survey_or_hint.showing_page:
            self.rules.use_model(self._workspace.usable_models[model_id])

    def carry_over(self) -> Callable[["InspectionTab"], None]:
        """The survey that is open need not be the one that was last changed."""
        key = self.open.survey.key

        def resume(tab: InspectionTab) -> None:
            if key in tab.open.store.names():
                tab.open_survey(key)

        return resume

    def finish(self) -> bool:
        """Keep the cell being typed. False if the user would rather not leave."""
        return self.survey_menu.may_leave()

    def _survey_layout(self) -> QLayout:
        self.steps.setExpanding(False)
        self.steps.setUsesScrollButtons(False)
        self.steps.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        line = row(self.survey_menu, self.steps, STRETCH, self.rules.button, self.undo, self.redo)
        line.setSpacing(theme.TIGHT)
        return column(line, self.rules, (self._pages, 1))

    def _add(self, page: QWidget, title: str) -> None:
        self._pages.addWidget(page)
        number = self._pages.count()
        keys = f"Alt+{number}"
        self.steps.setTabToolTip(self.steps.addTab(f"{number} {title}"), keys)
        QShortcut(QKeySequence(keys), self.steps, partial(self.go_to, page))

    def _add_later(self, name: str, title: str, *more: object) -> Lazy[Any]:
        module = f"{__package__}.{name.lower()}_page"
        self._later_modules.append(module)
        page = Lazy(lambda: pkgutil.resolve_name(f"{module}:{name}Page")(self.open, *more))
        self._add(page, title)
        return page

    def _link(self) -> None:
        self.steps.currentChanged.connect(self._turn_to)
        self.survey_menu.switched.connect(self._show_survey)
        self.survey_menu.started.connect(self.readings.member_fields.start_naming)
        self.survey_menu.opening_wanted.connect(self._choose_readings)
        self.survey_menu.addition_wanted.connect(self._choose_addition)
        self.readings.table_pasted.connect(self._add_pasted)
        self.rules.closed.connect(self._focus_page)
        self.open.saved.connect(self._show_saved)
        self.open.recalculated.connect(self._load_ahead)
        for keys, action in (
            ("Ctrl+Z", self.open.undo),
            ("Ctrl+Y", self.open.redo),
            ("Ctrl+Shift+Z", self.open.redo),
            ("Alt+S", self.survey_menu.showMenu),
            ("Alt+T", partial(self.rules.open_at, self.rules.standard)),
            ("Alt+C", partial(self.rules.open_at, self.rules.curve)),
        ):
            QShortcut(QKeySequence(keys), self.steps, action)

    @Slot()
    def _load_ahead(self) -> None:
        """So that typing the core which completes a line does not wait for SciPy."""
        wanted = self.open.result.calibration.slow_modules
        if lacking := [module for module in wanted if module not in sys.modules]:
            Preloader(lacking).start()

    @cached_property
    def _import(self) -> "ReadingsImport":
        made: ReadingsImport = importlib.import_module(_IMPORT_MODULE).ReadingsImport(
            self.open, self.survey_menu, self._reading, self.banner, self.file_remarks
        )
        return made

    @Slot()
    def _choose_readings(self) -> None:
        if path := dialogs.file_to_open(self, tr("Open readings"), dialogs.readings_filter()):
            self.open_readings(path)

    @Slot()
    def _choose_addition(self) -> None:
        if path := dialogs.file_to_open(self, tr("Add readings"), dialogs.table_filter()):
            self._import.add_file(path)

    @Slot()
    def _add_pasted(self) -> None:
        self._import.add_pasted()

    @Slot(int)
    def _turn_to(self, place: int) -> None:
        self.banner.say()
        self.file_remarks.say()
        self._pages.setCurrentIndex(place)

    @Slot()
    def _focus_page(self) -> None:
        self.go_to(self._pages.currentWidget())

    @Slot(bool)
    def _show_survey(self, is_there: bool) -> None:
        self.file_remarks.say()
        self._pages.setCurrentWidget(self.readings)
        with QSignalBlocker(self.steps):  # which would clear the reason why none is there
            self.steps.setCurrentIndex(self._pages.currentIndex())
        self._survey_or_hint.show_page(is_there)
        self.setFocusProxy(self.readings if is_there else self.start_button)
        if self.isVisible():
            self.setFocus()

    @Slot(object)
    def _show_saved(self, problem: object) -> None:
        self.unsaved.say(problem and tr("NOT SAVED. {problem}", problem=problem))
        self.undo.setEnabled(bool(self.open.history.past))
        self.redo.setEnabled(bool(self.open.history.future))

    def _go_to_entry(self, name: str) -> None:
        if name in DETAILS:
            self.go_to(self.details)
            self.details.fields[name].setFocus()
        else:
            self.go_to(self.members if name in MEMBER_FIELDS else self.readings)

    def _show_member(self, key: str) -> None:
        self.open.select(self.open.survey.position_of(key))
        self.go_to(self.readings)


def _history_button(icon: str, words: str, keys: str, action: Callable[[], None]) -> QPushButton:
    made = button("", action, "link", icon)
    made.setAccessibleName(words)
    made.setToolTip(f"{words} ({keys})")
    return made
