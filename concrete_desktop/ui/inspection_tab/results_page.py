"""The survey's verdicts, each member and batch behind them, and the report."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Slot

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.overview import Overview, overview_of
from concrete_desktop.inspection.survey.batches import batch_size_text, set_batch_size
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import tr
from concrete_desktop.reports.content.survey.summary import (
    chart_span,
    member_table,
    what_is_estimated,
)
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.reports.writers.zone_chart import legend
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.entry_fields import EntryField, captioned
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import WholeSurveyPage
from concrete_desktop.ui.inspection_tab.reasons import VERDICT_TONES, Reasons
from concrete_desktop.ui.inspection_tab.report_bar import ReportBar
from concrete_desktop.ui.inspection_tab.results_table import ResultsTable
from concrete_desktop.ui.inspection_tab.settings_row import SettingsRow
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    column,
    framed,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.warning_list import WarningList

_MOST_BATCH_FIGURES = 3
_LONGEST_NAME = 20


@dataclass(frozen=True)
class _Content:
    assessment: Assessment
    overview: Overview
    members: list[MemberResult]
    table: ReportTable
    span: tuple[float, float]
    context: object


def _prepare(assessment: Assessment) -> _Content:
    members = assessment.weakest_first
    overview = overview_of(assessment)
    context = what_is_estimated(assessment) if members else tr("Type readings first.")
    table = member_table(members)
    return _Content(assessment, overview, members, table, chart_span(members), context)


class ResultsPage(WholeSurveyPage[_Content]):
    def __init__(self, survey: OpenSurvey, show_readings: Callable[[str], None]) -> None:
        """`show_readings` takes a member's key."""
        super().__init__(survey, _prepare)
        self._show_readings = show_readings
        self._content: _Content | None = None
        self._batch: Batch | None = None
        self.answer = Answer()
        self.warnings = WarningList(short=2)
        self.table = ResultsTable()
        self._member_title = label(look="heading", wrap=True)
        self.member_reasons = Reasons()
        self._batch_title = label(look="heading", wrap=True)
        self.batch_size = EntryField(survey, self._size, self._set_size, 64)
        self._size_box = captioned(tr("Members in the whole &batch:"), self.batch_size)
        self.settings = SettingsRow(survey, self.batch_size)
        self.batch_reasons = Reasons()
        self.banner = Banner()
        self.reports = ReportBar(survey, self.banner)
        member = column(self._member_title, (self.member_reasons, 1))
        batch = column(
            row((self._batch_title, 1), self._size_box), self.settings, (self.batch_reasons, 1)
        )
        self._batch_card = framed(batch, margin=theme.GAP)
        cards = row((framed(member, margin=theme.GAP), 2), (self._batch_card, 3))
        hint = label(tr("Enter opens a member's readings."), "muted")
        key = row(hint, STRETCH, label(legend(), "muted"))
        self._members = boxed(column((self.table, 1), key, cards))
        layout = column(self.answer, self.warnings, (self._members, 1))
        layout.addStretch(0)  # for while there are no members
        layout.addWidget(self.banner)
        layout.addWidget(self.reports)
        self.setLayout(without_margins(layout))
        self.setFocusProxy(self.table)
        self.table.selectionModel().currentRowChanged.connect(self._show_member)
        self.table.activated.connect(self._open_member)

    def refresh(self) -> None:
        self.banner.say()
        super().refresh()

    def show_content(self, content: _Content) -> None:
        self._content = content
        overview = content.overview
        figures = list(map(_batch_figure, overview.batches[:_MOST_BATCH_FIGURES]))
        if len(content.members) > 1 and not content.assessment.leads_with_batches:
            figures += _count_figures(overview)
        tone = VERDICT_TONES[overview.verdict] if content.members else ""
        self.answer.say(overview.headline, figures, content.context, tone)
        others = overview.batches[_MOST_BATCH_FIGURES:]
        self.warnings.say(
            [batch.headline for batch in others if batch.verdict is Verdict.FALLS_SHORT],
            [*overview.hidden_weaknesses, *overview.shared_concerns],
            [batch.headline for batch in others],
        )
        self._members.setVisible(bool(content.members))
        self.table.show_members(content.members, content.table, content.span)
        self._show_member()

    @Slot()
    def _show_member(self) -> None:
        chosen = self.table.selected
        if chosen is None or self._content is None:
            self._member_title.clear()
            self.member_reasons.clear()
            self._show_batch(None)
            return
        self._member_title.setText(str(chosen.title))
        self.member_reasons.show_member(chosen, self._content.overview.shared_concerns)
        self._show_batch(self._content.assessment.batch_of(chosen.member))

    def _show_batch(self, batch: Batch | None) -> None:
        self._batch = batch
        rule = self.open.rules.standard.batch_rule
        self._batch_card.setVisible(batch is not None and rule is not None)
        if batch is not None and rule is not None:
            self._batch_title.setText(str(batch.title))
            self.batch_reasons.show_batch(batch, self.warnings.texts)
            self._size_box.setVisible(rule.takes_size)
            self.settings.show_settings(rule.settings)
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
        chosen = self.table.selected
        if chosen is not None and self.is_up_to_date:
            self._show_readings(chosen.member.key)


def _batch_figure(batch: Batch) -> KeyFigure:
    strength = batch.estimate.strength if batch.estimate else None
    text = strength.with_unit if strength and strength.figure else tr("No figure")
    name = batch.name[:_LONGEST_NAME]
    caption = tr("{kind} {name}: {words}", kind=batch.kind, name=name, words=batch.standing)
    return KeyFigure(text, caption, VERDICT_TONES[batch.verdict])


def _count_figures(overview: Overview) -> list[KeyFigure]:
    """Of members. One that counts none is left out."""
    captions = {
        Verdict.FALLS_SHORT: tr("Members that fall short"),
        None: tr("Members with no verdict"),
        Verdict.REACHES: tr("Members that pass"),
    }
    return [
        KeyFigure(overview.counts[verdict], caption, VERDICT_TONES[verdict])
        for verdict, caption in captions.items()
        if overview.counts[verdict]
    ]
