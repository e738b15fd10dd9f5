"""A survey from its first reading to its report, a page for each step."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop import bundled
from concrete_desktop.inspection.survey.entries import MEMBER_FIELDS
from concrete_desktop.library.database import Database
from concrete_desktop.messages import tr
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.inspection_tab.calibration_page import CalibrationPage
from concrete_desktop.ui.inspection_tab.checks_page import ChecksPage
from concrete_desktop.ui.inspection_tab.cores_page import CoresPage
from concrete_desktop.ui.inspection_tab.details_page import DetailsPage
from concrete_desktop.ui.inspection_tab.issue_page import IssuePage
from concrete_desktop.ui.inspection_tab.members_page import MembersPage
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.plan_page import PlanPage
from concrete_desktop.ui.inspection_tab.readings_page import ReadingsPage
from concrete_desktop.ui.inspection_tab.results_page import ResultsPage
from concrete_desktop.ui.inspection_tab.rules_bar import RulesBar
from concrete_desktop.ui.inspection_tab.survey_bar import SurveyBar
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner, button, column, label
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.workspace import Workspace


class InspectionTab(QWidget):
    def __init__(self, workspace: Workspace, database: Database) -> None:
        super().__init__()
        self._workspace = workspace
        self.open = survey = OpenSurvey(database, self)
        self.banner = Banner()
        self.survey_bar = SurveyBar(survey, self.banner)
        self.rules_bar = RulesBar(survey, workspace, self.banner)
        self.details, self.readings = DetailsPage(survey), ReadingsPage(survey, self.banner)
        self.cores, self.calibration = CoresPage(survey), CalibrationPage(survey, workspace)
        self.checks, self.results = ChecksPage(survey), ResultsPage(survey)
        self.members = Lazy(partial(MembersPage, survey))
        self.plan = Lazy(partial(PlanPage, survey))
        self.issue = Lazy(self._issue_page)
        self.steps = self._steps()
        self.start_button = button(tr("&New survey"), self.survey_bar.start_new, "primary")
        self._pages = PageOrHint(
            column(self.survey_bar, self.rules_bar, (self.steps, 1)),
            tr("Rebound and ultrasonic readings to a signed report"),
            tr(
                "Type each zone's readings. The strength appears as you type, and every entry is "
                "saved. Add cores to calibrate the curve, and leave with a report to sign."
            ),
            self.start_button,
            button(tr("&Open readings…"), self.survey_bar.choose_readings),
            button(tr("Open an invented &example"), self.open_example),
        )
        layout = column(self.banner, (self._pages, 1))
        layout.setContentsMargins(8, 6, 8, 4)
        self.setLayout(layout)
        self.survey_bar.listed.connect(self._show_page)
        self.survey_bar.file_used.connect(workspace.file_used)
        self.survey_bar.started.connect(self.readings.member_fields.start_naming)
        self.readings.table_pasted.connect(self._add_table)
        self.results.member_wanted.connect(self._show_member)
        for keys, action in (("Z", survey.undo), ("Y", survey.redo), ("Shift+Z", survey.redo)):
            QShortcut(QKeySequence(f"Ctrl+{keys}"), self.steps, action)
        self.survey_bar.show_latest()
        self.resume()

    def _steps(self) -> QTabWidget:
        steps = QTabWidget()
        for number, (page, words) in enumerate(
            (
                (self.details, tr("Details")),
                (self.readings, tr("Readings")),
                (self.cores, tr("Cores")),
                (self.calibration, tr("Calibration")),
                (self.checks, tr("Rules to confirm")),
                (self.results, tr("Results and report")),
                (self.members, tr("Member table")),
                (self.plan, tr("Plan")),
                (self.issue, tr("Issue")),
            ),
            1,
        ):
            steps.addTab(page, f"{number}  {words}")
            QShortcut(QKeySequence(f"Alt+{number}"), steps, partial(self.go_to, page))
        keys = tr("Alt+1 to 9: page  ·  Ctrl+↑ ↓: other member ")
        steps.setCornerWidget(label(keys, "muted"))
        return steps

    def go_to(self, page: QWidget) -> None:
        self.banner.say()
        self.steps.setCurrentWidget(page)
        page.setFocus()
        member = self.open.member
        begun = member.entry("age") or member.entry("cast_date") or member.has_measurements
        if page is self.readings and not begun:
            self.readings.member_fields.start_naming()

    @Slot(object)
    def open_readings(self, path: Path) -> None:
        self.survey_bar.open_readings(path)

    def open_survey(self, key: str) -> None:
        """One that the library lists."""
        self.survey_bar.open_survey(key)

    def start_survey(self) -> None:
        self.survey_bar.start_new()

    def open_example(self) -> None:
        self.open_readings(bundled.INVENTED_READINGS)

    @Slot(int)
    def use_model(self, model_id: int) -> None:
        """A survey that has readings keeps its curve unless the user agrees to the change."""
        survey = self.open.survey
        measured = any(zone.has_measurements for member in survey.members for zone in member.zones)
        question = tr("Recalculate the survey “{name}” with this model?", name=survey.name)
        if not self._pages.showing_page:
            self.survey_bar.start_new()
        elif measured and not dialogs.confirm(self, question, tr("Recalculate")):
            return
        if self._pages.showing_page:
            self.rules_bar.use_model(self._workspace.usable_models[model_id])

    def resume(self) -> None:
        """Go to the member that was last worked on."""
        if last := self.open.store.last_entry():
            self.open.select(last[1])

    def finish(self) -> bool:
        """Keep the cell being typed. False if the user would rather not leave."""
        return self.survey_bar.may_leave()

    @Slot(bool)
    def _show_page(self, filled: bool) -> None:
        self._pages.show_page(filled)
        self.steps.setCurrentWidget(self.readings)
        self.setFocusProxy(self.readings if filled else self.start_button)
        if self.isVisible():
            self.setFocus()

    @Slot(object)
    def _add_table(self, table: Table) -> None:
        with self.banner.catching():
            self.survey_bar.add_table(table)

    def _issue_page(self) -> IssuePage:
        page = IssuePage(self.open)
        page.entry_wanted.connect(self._go_to_entry)
        return page

    @Slot(str)
    def _go_to_entry(self, name: str) -> None:
        if name in self.details.fields:
            self.go_to(self.details)
            self.details.fields[name].setFocus()
        else:
            self.go_to(self.members if name in MEMBER_FIELDS else self.readings)

    @Slot(int)
    def _show_member(self, position: int) -> None:
        self.open.select(position)
        self.go_to(self.readings)
