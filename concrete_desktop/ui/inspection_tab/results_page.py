"""Every member's estimate and verdict, the batches, and the report."""

from PySide6.QtCore import Signal, Slot

from concrete_desktop.inspection.survey.batches import batch_size_text, set_batch_size
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.summary import tally, what_is_estimated
from concrete_desktop.reports.writers.zone_chart import legend
from concrete_desktop.ui.inspection_tab.entry_fields import EntryField, captioned
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage
from concrete_desktop.ui.inspection_tab.panels import VERDICT_LOOKS, member_lines
from concrete_desktop.ui.inspection_tab.report_bar import ReportBar
from concrete_desktop.ui.inspection_tab.results_table import ResultsTable
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Notes,
    boxed,
    column,
    label,
    row,
    set_look,
)

_MOST_HEADLINES = 3
_WORST_FIRST = (Verdict.FALLS_SHORT, None, Verdict.REACHES)


class ResultsPage(SurveyPage):
    member_wanted = Signal(int)

    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self._batch: Batch | None = None
        self.table, self.banner, self.summary = ResultsTable(), Banner(), label(wrap=True)
        self.notes, self.batch_notes = Notes(), Notes()
        self._member_title, self._batch_title = label(look="heading"), label(look="heading")
        self.batch_size = EntryField(survey, self._size, self._set_size, 64)
        self._size_box = captioned(tr("Members in the whole &batch:"), self.batch_size)
        self.reports = ReportBar(survey, self.banner)
        top = row(self.reports, (self.summary, 1))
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
