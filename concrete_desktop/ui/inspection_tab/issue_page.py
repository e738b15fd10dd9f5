"""What a report still needs, issuing it, and the reports that have been issued."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import (
    Edition,
    Requirement,
    advice,
    present_edition,
    requirements,
)
from concrete_desktop.inspection.survey.survey import IssuedReport, Survey
from concrete_desktop.library.names import SURVEY_SUFFIX
from concrete_desktop.messages import N_, Message, listed, tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports import issue
from concrete_desktop.reports.report import WordTemplate
from concrete_desktop.tables.files.disk import write_bytes
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import WholeSurveyPage
from concrete_desktop.ui.inspection_tab.report_bar import KINDS, kept_template
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    button,
    column,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks, warning_mark
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.saving import save_in_background
from concrete_desktop.ui.widgets.warning_list import WarningList

_ADVICE_SHOWN = 8


@dataclass(frozen=True)
class _Content:
    requirements: list[Requirement]
    advice: list[Message]
    edition: Edition


def _prepare(assessment: Assessment) -> _Content:
    return _Content(requirements(assessment), list(advice(assessment)), present_edition(assessment))


class IssuePage(WholeSurveyPage[_Content]):
    def __init__(self, survey: OpenSurvey, go_to_entry: Callable[[str], None]) -> None:
        """`go_to_entry` takes the name of the first entry that a requirement lacks."""
        super().__init__(survey, _prepare)
        self._go_to_entry = go_to_entry
        self._requirements: list[Requirement] = []
        self.answer = Answer()
        self.banner = Banner()
        self.job = JobBar(self.banner, must_finish=True)
        self.issue_button = button(tr("&Issue the report…"), self._issue, "primary", "report")
        self.issue_button.setEnabled(False)
        self.checklist = CellsView(whole_rows=True)
        self.checklist.setAccessibleName(tr("What a report needs"))
        self.advice = WarningList(short=_ADVICE_SHOWN)
        self.issued = CellsView(whole_rows=True)
        self.issued.setAccessibleName(tr("Issued reports"))
        saves = (
            (tr("&PDF report…"), issue.REPORT_PDF),
            (tr("&Word…"), issue.REPORT_WORD),
            (tr("E&xcel…"), issue.WORKBOOK),
            (tr("&Raw record…"), issue.RECORD_PDF),
            (tr("The survey as it was…"), issue.SURVEY),
        )
        self.save_buttons = [button(words, partial(self._save, name)) for words, name in saves]
        heading = row(label(tr("Issued reports"), "heading"), STRETCH, *self.save_buttons)
        self._kept = boxed(column(heading, self.issued))
        needs = column(
            label(tr("What a report needs. Enter goes there."), "heading"), self.checklist
        )
        self._worth = boxed(
            column(label(tr("Worth a look first"), "heading"), self.advice, STRETCH)
        )
        top = row((self.answer, 1), self.job, self.issue_button)
        body = row((needs, 3), (self._worth, 2))
        self.setLayout(without_margins(column(top, self.banner, (body, 1), (self._kept, 1))))
        self.setFocusProxy(self.checklist)
        self.checklist.activated.connect(self._go_to_requirement)
        self.job.runner.succeeded.connect(self._keep)

    def refresh(self) -> None:
        self.banner.say()
        super().refresh()

    def show_content(self, content: _Content) -> None:
        self._requirements = content.requirements
        rows = [
            [str(each.title), "\n".join(map(str, each.lacks)) or tr("✓ Done")]
            for each in self._requirements
        ]
        unmet = [line for line, each in enumerate(self._requirements) if each.lacks]
        marks: Marks = {(line, None): warning_mark(rows[line][1]) for line in unmet}
        self.checklist.fill([tr("Item"), tr("Status")], rows, marks=marks)
        self.checklist.setWordWrap(True)
        self.checklist.resizeRowsToContents()
        self.checklist.setCurrentIndex(self.checklist.cells.index(next(iter(unmet), 0), 0))
        self.advice.say(warnings=[self._number_used(), *content.advice])
        self._worth.setVisible(bool(self.advice.texts))
        self._show_status(content.edition, len(unmet))
        self._show_issued(self.open.survey.issued)

    def _number_used(self) -> str:
        survey = self.open.survey
        others = self.open.store.issued_as(survey.entry("number"), survey.key)
        template = N_("A report of this number has already been issued from: {all}.")
        return tr(template, all=listed(others)) if others else ""

    def _show_status(self, edition: Edition, unmet: int) -> None:
        tone = "warning"
        if not edition.is_draft:
            words = tr("Issued on {date}. Nothing has changed since.", date=edition.date)
            tone = "pass"
        elif unmet:
            words = tr("A draft. Items still to complete: {n}.", n=unmet)
        elif edition.revision:
            words = tr(
                "Changed since it was issued. Ready to issue as revision {n}.", n=edition.revision
            )
        else:
            words = tr("Ready to issue.")
            tone = ""
        self.answer.say(words, tone=tone)
        self.issue_button.setEnabled(edition.is_draft and not unmet)

    def _show_issued(self, issued: list[IssuedReport]) -> None:
        self._kept.setVisible(bool(issued))
        rows = [
            [
                each.number,
                tr(N_("Revision {n}") if each.revision else N_("First issue"), n=each.revision),
                each.date,
                each.reason,
            ]
            for each in reversed(issued)
        ]
        self.issued.fill([tr("Report number"), tr("Revision"), tr("Date"), tr("Reason")], rows)
        self.issued.selectRow(0)

    @Slot()
    def _go_to_requirement(self) -> None:
        self._go_to_entry(self._requirements[self.checklist.currentIndex().row()].entry)

    def _issue(self) -> None:
        survey = self.open.survey
        template = kept_template(self.open.remembered)
        reason = ""
        question = tr(
            "Issue report {number}? It is kept as it is now, with its raw record and its survey. "
            "Any later change makes a revision.",
            number=survey.entry("number"),
        )
        if survey.issued:
            words = tr("Why is the report revised? The new one prints the reason.")
            if not (reason := dialogs.ask_text(self, tr("Revision"), words, "") or ""):
                return
        elif not dialogs.confirm(self, question, tr("Issue")):
            return
        self.job.start(partial(_issued, survey, reason, template))

    @Slot(object)
    def _keep(self, made: tuple[str, issue.Issue]) -> None:
        with self.banner.catching():
            self.open.keep_issue(*made)
            self.open.remembered.learn_agency(self.open.survey)
            self.banner.say(tr("It is issued. Save its files with the buttons below."), "info")
            self._show_issued(self.open.survey.issued)
            self.save_buttons[0].setFocus()

    def _save(self, name: str) -> None:
        survey = self.open.survey
        report = survey.issued[-1 - max(self.issued.currentIndex().row(), 0)]
        suffix = Path(name).suffix
        kind = tr("Concrete Desktop survey") if suffix == SURVEY_SUFFIX else tr(KINDS[suffix])
        stem = report.title
        if name == issue.RECORD_PDF:
            stem = tr("{name} raw record", name=stem)
        if path := dialogs.file_to_save(self, tr("Save the report"), stem, {suffix: kind}):
            save_in_background(self, path, partial(_write_issued, survey, report, name, path))


def _write_issued(survey: Survey, report: IssuedReport, name: str, path: Path) -> None:
    write_bytes(path, issue.issued_file(survey, report, name))


def _issued(
    survey: Survey, reason: str, template: WordTemplate | None, progress: Progress
) -> tuple[str, issue.Issue]:
    return survey.key, issue.issue(survey, reason, template, progress)
