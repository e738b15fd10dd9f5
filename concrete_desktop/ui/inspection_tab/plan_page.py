"""Drawings and photographs, and pinning the members to them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QImage

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.plans import add_plan, change_plan, pinned
from concrete_desktop.inspection.survey.survey import Plan
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.messages import listed, tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.survey.report import pins_of
from concrete_desktop.reports.content.survey.summary import in_order
from concrete_desktop.reports.writers.pictures import image_of, read_picture
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import WholeSurveyPage
from concrete_desktop.ui.inspection_tab.plan_view import PlanView
from concrete_desktop.ui.jobs import JobRunner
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
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.job_bar import JobBar


def _in_a_reports_order(assessment: Assessment) -> list[MemberResult]:
    """With the members that have no readings last."""
    untested = (each for each in assessment.results if not each.member.has_measurements)
    return [*in_order(assessment), *untested]


class PlanPage(WholeSurveyPage[list[MemberResult]]):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey, _in_a_reports_order)
        self._results: list[MemberResult] = []
        self._decoder = JobRunner(self)
        self._picture = ""  # the one that the view has
        self.banner = Banner()
        self.job = JobBar(self.banner)
        self.headline = label(look="title")
        self.plans = Choice(letters=20)
        self.members = CellsView(whole_rows=True)
        self.members.setAccessibleName(tr("Members"))
        self.members.setFixedWidth(270)
        self.view = PlanView()
        top = row(
            (self.headline, 1),
            caption(tr("&Picture:"), self.plans),
            self.plans,
            button(tr("&Add a picture…"), self._choose_picture),
            button(tr("Rename…"), self._rename),
            button(tr("Remove…"), self._remove),
        )
        keys = tr(
            "Click to pin the selected member, or drag a pin. Arrows move the cross, Enter pins, "
            "Delete unpins, Page Up and Down choose the member, + and − zoom."
        )
        self.first_button = button(tr("&Add a picture…"), self._choose_picture, "primary")
        self._pages = PageOrHint(
            column(top, (row(self.members, (self.view, 1)), 1), label(keys, "muted", wrap=True)),
            tr("Show where the members are"),
            tr(
                "Add a drawing or a photograph, as PNG or JPEG, and pin each member to it. Each "
                "pin shows its member's verdict, and the report prints the picture with its pins."
            ),
            self.first_button,
        )
        self.setLayout(without_margins(column(self.banner, self.job, (self._pages, 1))))
        self._decoder.succeeded.connect(self.view.show_picture)
        self._decoder.failed.connect(self.banner.say)
        self.job.runner.succeeded.connect(self._add)
        self.plans.activated.connect(self._show_plan)
        self.members.selectionModel().currentRowChanged.connect(self._show_pins)
        self.members.activated.connect(self.view.setFocus)
        self.view.placed.connect(self._place)
        self.view.moved.connect(self._move)
        self.view.pin_chosen.connect(self._choose_member)
        self.view.removal_wanted.connect(self._unpin)
        self.view.step_wanted.connect(self._step)

    @property
    def plan(self) -> Plan:
        return self.open.survey.plans[self.plans.currentIndex()]

    def refresh(self) -> None:
        survey = self.open.survey
        self._pages.show_page(bool(survey.plans))
        self.setFocusProxy(self.view if survey.plans else self.first_button)
        self.plans.set_options(
            enumerate(plan.name for plan in survey.plans), self.plans.currentData()
        )
        if survey.plans:
            self._show_plan()
            super().refresh()

    def show_content(self, results: list[MemberResult]) -> None:
        self._results = results
        self._show_pins()

    @Slot()
    def _show_plan(self) -> None:
        survey = self.open.survey
        if self._picture != self.plan.picture:
            self._picture = self.plan.picture
            content = survey.files[self._picture]
            self.view.show_picture(QImage())
            self._decoder.start(lambda _: image_of(content))
        rows = [
            [member.name, listed(plan.name for plan in survey.plans if member.key in plan.pins)]
            for member in survey.members
        ]
        line = min(max(self.members.currentIndex().row(), 0), len(rows) - 1)
        self.members.fill([tr("Member"), tr("Pinned on")], rows)
        self.members.selectRow(line)
        count = sum(bool(places) for _, places in rows)
        self.headline.setText(tr("Members pinned: {n} of {all}.", n=count, all=len(rows)))
        self._show_pins()

    @Slot()
    def _show_pins(self) -> None:
        if self.open.survey.plans:
            self.view.show_pins(pins_of(self.plan, self._results), self._member)

    @property
    def _member(self) -> str:
        members = self.open.survey.members
        return members[min(max(self.members.currentIndex().row(), 0), len(members) - 1)].key

    def _change(self, plan: Plan | None) -> None:
        if plan != self.plan:
            with self.open.changing() as survey:
                change_plan(survey, self.plans.currentIndex(), plan)

    @Slot(float, float)
    def _place(self, x: float, y: float) -> None:
        """The next member that has no pin then takes its turn."""
        self._move(self._member, x, y)
        survey = self.open.survey
        taken = {key for plan in survey.plans for key in plan.pins}
        later = survey.members[survey.position_of(self._member) :]
        self._choose_member(
            next((each.key for each in later if each.key not in taken), self._member)
        )

    @Slot(str, float, float)
    def _move(self, key: str, x: float, y: float) -> None:
        self._change(pinned(self.plan, key, (x, y)))

    @Slot()
    def _unpin(self) -> None:
        self._change(pinned(self.plan, self._member, None))

    @Slot(str)
    def _choose_member(self, key: str) -> None:
        self.members.selectRow(self.open.survey.position_of(key))

    @Slot(int)
    def _step(self, way: int) -> None:
        self.members.selectRow(self.members.currentIndex().row() + way)

    def _choose_picture(self) -> None:
        title = tr("Choose a drawing or a photograph")
        if path := dialogs.file_to_open(self, title, dialogs.picture_filter()):
            self.job.start(partial(_read, path))

    @Slot(object)
    def _add(self, named: tuple[str, bytes]) -> None:
        with self.banner.catching():
            with self.open.changing() as survey:
                add_plan(survey, *named)
            self.plans.setCurrentIndex(len(survey.plans) - 1)
            self.refresh()
            self.view.setFocus()

    def _rename(self) -> None:
        if name := dialogs.ask_name(self, tr("Rename the picture"), self.plan.name):
            self._change(replace(self.plan, name=name))

    def _remove(self) -> None:
        question = tr("Remove “{name}” and its pins?", name=self.plan.name)
        if dialogs.confirm(self, question, tr("Remove")):
            self._change(None)


def _read(path: Path, progress: Progress) -> tuple[str, bytes]:
    return path.stem, read_picture(path)
