"""Every member's estimate and verdict, the batches, and the report."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal, Slot

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.batches import batch_size_text, set_batch_size
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import listed, tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.survey.summary import tally, what_is_estimated
from concrete_desktop.reports.report import write_report
from concrete_desktop.reports.writers.zone_chart import legend
from concrete_desktop.reports.writing import EXCEL, PDF, WORD
from concrete_desktop.ui.inspection_tab.entry_fields import EntryField, captioned
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage
from concrete_desktop.ui.inspection_tab.panels import VERDICT_LOOKS, member_lines
from concrete_desktop.ui.inspection_tab.results_table import ResultsTable
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Notes,
    boxed,
    button,
    column,
    label,
    menu_button,
    row,
    set_look,
)
from concrete_desktop.ui.widgets.job_bar import JobBar

_MOST_HEADLINES = 3
_WORST_FIRST = (Verdict.FALLS_SHORT, None, Verdict.REACHES)
_KINDS = {PDF: "PDF report", WORD: "Word report", EXCEL: "Excel workbook"}
# A report that lacks one of these is saved all the same, with a word about it.
_EXPECTED = ("number", "client", "project", "date")


class ResultsPage(SurveyPage):
    member_wanted = Signal(int)

    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self._batch: Batch | None = None
        self.table, self.banner, self.summary = ResultsTable(), Banner(), label(wrap=True)
        self.notes, self.batch_notes, self.job = Notes(), Notes(), JobBar(self.banner)
        self._member_title, self._batch_title = label(look="heading"), label(look="heading")
        self.batch_size = EntryField(survey, self._size, self._set_size, 64)
        self._size_box = captioned(tr("Members in the whole &batch:"), self.batch_size)
        self.pdf_button = button(tr("&PDF report…"), partial(self._save, PDF), "primary")
        self.word_menu = menu_button(
            tr("&Word"),
            (tr("On plain pages…"), partial(self._save, WORD)),
            (tr("On your letterhead…"), self._save_on_letterhead),
        )
        excel = button(tr("E&xcel…"), partial(self._save, EXCEL))
        top = row(self.pdf_button, self.word_menu, excel, self.job, (self.summary, 1))
        member = column(row(self._member_title), self.notes)
        self.settings = SettingsRow(survey, self.batch_size)
        self.headline = label(wrap=True)
        self.headline.setObjectName("large")
        batch = column(
            row(self._batch_title, STRETCH, self._size_box), self.settings, self.batch_notes
        )
        bottom = boxed(row((member, 2), (batch, 3)))
        bottom.setFixedHeight(170)
        key = row(
            label(tr("Enter opens a member's readings."), "muted"),
            STRETCH,
            label(legend(), "muted"),
        )
        self.setLayout(column(top, self.banner, self.headline, (self.table, 1), key, bottom))
        self.setFocusProxy(self.table)
        self.table.selectionModel().currentRowChanged.connect(self._show_member)
        self.table.activated.connect(self._open_member)
        self.job.runner.succeeded.connect(self._show_saved)

    def refresh(self) -> None:
        assessment = self.open.assessment
        members = assessment.weakest_first
        self.banner.say()
        counts = "" if assessment.leads_with_batches else f"\n{tally(members)}"
        self.summary.setText(f"{what_is_estimated(assessment)}{counts}")
        self._show_headline(assessment.batches_of_note)
        self.table.show_members(members)
        self._show_member()

    def _show_headline(self, batches: list[Batch]) -> None:
        batches = sorted(batches, key=lambda batch: _WORST_FIRST.index(batch.verdict))
        lines = []
        for batch in batches[:_MOST_HEADLINES]:
            short = batch.short_in_words() if batch.verdict is Verdict.REACHES else None
            lines.append(f"{batch.headline} {short or ''}".strip())
        if more := len(batches) - len(lines):
            lines[-1] += tr("  And {n} more: select a member to see its own.", n=more)
        self.headline.setText("\n".join(lines))
        self.headline.setVisible(bool(batches))
        if batches:
            set_look(self.headline, VERDICT_LOOKS[batches[0].verdict])

    @Slot()
    def _show_member(self) -> None:
        chosen = self.table.selected
        self._member_title.setText(f"{chosen.name[:40]}: {chosen.standing}" if chosen else "")
        self.notes.set_lines(member_lines(chosen) if chosen else [tr("Type readings first.")])
        self._batch = batch = self.open.assessment.batch_of(chosen.member) if chosen else None
        rule = self.open.rules.standard.batch_rule
        if batch is None or rule is None:
            self._batch_title.setText(tr("Batch"))
            self.batch_notes.set_lines([tr("The member is in no batch.")])
        else:
            self._batch_title.setText(f"{batch.kind} {batch.name[:24]}: {batch.standing}")
            self.batch_notes.set_lines([batch.headline, *batch.details])
        self._size_box.setVisible(bool(batch and rule and rule.takes_size))
        self.settings.show_settings(rule.settings if batch and rule else ())
        self.batch_size.follow()

    def _size(self) -> str:
        basis = self.open.rules.settings.basis
        return batch_size_text(self.open.survey, self._batch.key, basis) if self._batch else ""

    def _set_size(self, text: str) -> None:
        if self._batch is not None:
            with self.open.changing(typing=self._batch.key) as survey:
                set_batch_size(survey, self._batch.key, text)

    @Slot()
    def _open_member(self) -> None:
        if chosen := self.table.selected:
            self.member_wanted.emit(self.open.survey.position_of(chosen.member.key))

    def _save_on_letterhead(self) -> None:
        title = tr("Choose your letterhead: a Word document with your header and footer")
        if letterhead := dialogs.file_to_open(self, title, dialogs.word_filter()):
            self._save(WORD, letterhead)

    def _save(self, suffix: str, letterhead: Path | None = None) -> None:
        survey = self.open.survey
        stem = survey.entry("number") or survey.name
        if path := dialogs.file_to_save(
            self, tr("Save the report"), stem, {suffix: tr(_KINDS[suffix])}
        ):
            self.job.start(partial(_write, survey, path, letterhead))

    @Slot(object)
    def _show_saved(self, path: Path) -> None:
        blank = [str(DETAILS[name].title) for name in _EXPECTED if not self.open.survey.entry(name)]
        words = tr("Saved {path}", path=path)
        if blank:
            words += tr(". Still blank under Details: {all}.", all=listed(blank))
        self.banner.say(words, "warning" if blank else "info")


def _write(survey: Survey, path: Path, letterhead: Path | None, progress: Progress) -> Path:
    write_report(Assessment(survey), path, letterhead, progress)
    return path
