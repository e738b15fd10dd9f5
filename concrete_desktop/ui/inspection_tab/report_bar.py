"""Saving the report, the raw record and the workbook, and choosing the agency's template."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QDialog, QWidget

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.issuing import present_edition
from concrete_desktop.inspection.survey.details import MEMBER_ORDER, WEAKEST_FIRST
from concrete_desktop.inspection.survey.settings import Setting
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import N_, msg, tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.survey.template_fields import field_list
from concrete_desktop.reports.report import (
    WordTemplate,
    write_blank_record,
    write_record,
    write_report,
    write_starter_template,
)
from concrete_desktop.reports.writing import EXCEL, PDF, WORD
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.settings_row import SettingChoice
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    button,
    column,
    label,
    menu_button,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.job_bar import JobBar

KINDS = {PDF: N_("PDF report"), WORD: N_("Word report"), EXCEL: N_("Excel workbook")}
_ORDER = Setting(
    MEMBER_ORDER,
    msg("Order of members"),
    options={"": msg("Report in your order"), WEAKEST_FIRST: msg("Report the weakest first")},
)

Write = Callable[[Assessment, Path, Progress], None]


@dataclass(frozen=True)
class _Saved:
    path: Path
    is_draft: bool


def kept_template(remembered: Remembered) -> WordTemplate | None:
    kept = remembered.report_template()
    return WordTemplate(*kept) if kept else None


class ReportBar(QWidget):
    def __init__(self, survey: OpenSurvey, banner: Banner) -> None:
        super().__init__()
        self._open = survey
        self._banner = banner
        self._trial: WordTemplate | None = None  # kept once it has given a report
        self._is_a_report = False
        self.job = JobBar(banner, must_finish=True)
        self.pdf_button = button(
            tr("&PDF report…"), partial(self._save_report, PDF), "primary", "report"
        )
        self.word_button = menu_button(
            tr("&Word"),
            (tr("On plain pages…"), partial(self._save_report, WORD)),
            (tr("On your template…"), self._save_on_template),
            (tr("On another template or a letterhead…"), self._choose_template),
            (tr("Save a template to start from…"), self._save_starter),
            (tr("List a template's fields"), self._list_fields),
            (tr("Forget your template"), self._forget_template),
        )
        self.record_button = menu_button(
            tr("&Raw record"),
            (tr("With the readings…"), self._save_record),
            (tr("Blank, for the site…"), self._save_blank_record),
        )
        self.order = SettingChoice(survey, _ORDER)
        self.order.setAccessibleName(str(_ORDER.caption))
        self.order.setToolTip(str(_ORDER.caption))
        self.excel_button = button(tr("E&xcel…"), partial(self._save_report, EXCEL))
        buttons = (self.pdf_button, self.word_button, self.excel_button, self.record_button)
        line = row(*buttons, self.order, self.job, STRETCH)
        self.setLayout(without_margins(line))
        self.job.runner.succeeded.connect(self._show_saved)

    def _save(self, title: str, stem: str, suffixes: list[str], write: Write) -> bool:
        kinds = {suffix: tr(KINDS[suffix]) for suffix in suffixes}
        self._trial = None
        self._is_a_report = False
        if path := dialogs.file_to_save(self, title, stem, kinds):
            self.job.start(partial(_written, write, self._open.assessment, path))
        return path is not None

    @property
    def _stem(self) -> str:
        return self._open.survey.entry("number") or self._open.survey.name

    def _save_report(self, suffix: str, template: WordTemplate | None = None) -> None:
        def write(assessment: Assessment, path: Path, progress: Progress) -> None:
            write_report(assessment, path, template, progress)

        self._is_a_report = self._save(tr("Save the report"), self._stem, [suffix], write)
        self._trial = template

    def _save_record(self) -> None:
        stem = tr("{name} raw record", name=self._stem)
        self._is_a_report = self._save(tr("Save the raw record"), stem, [*KINDS], write_record)

    def _save_blank_record(self) -> None:
        self._save(tr("Save a blank record"), tr("Blank record"), [*KINDS], write_blank_record)

    def _save_starter(self) -> None:
        self._save(tr("Save a template"), tr("Report template"), [WORD], write_starter_template)

    def _save_on_template(self) -> None:
        if template := kept_template(self._open.remembered):
            self._save_report(WORD, template)
        else:
            self._choose_template()

    def _choose_template(self) -> None:
        title = tr("Choose your report template, or your letterhead")
        if path := dialogs.file_to_open(self, title, dialogs.word_filter()):
            with self._banner.catching():
                self._save_report(WORD, WordTemplate.read(path))

    def _forget_template(self) -> None:
        with self._banner.catching():
            self._open.remembered.keep_report_template("", b"")
            self._banner.say(tr("Reports are now issued on plain pages."), "info")

    def _list_fields(self) -> None:
        dialog = QDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("A template's fields"))
        dialog.resize(760, 560)
        fields = CellsView()
        fields.fill([tr("Type this"), tr("It gives")], [[a, str(b)] for a, b in field_list()])
        fields.horizontalHeader().setStretchLastSection(True)
        words = tr(
            "Type a field into your Word document wherever its value should stand. One that begins "
            "with “parts” stands alone in its paragraph. Ctrl+C copies the selected field."
        )
        close = row(STRETCH, button(tr("Close"), dialog.accept))
        dialog.setLayout(column(label(words, wrap=True), fields, close))
        dialog.open()

    @Slot(object)
    def _show_saved(self, saved: _Saved) -> None:
        words = tr("Saved {path}", path=saved.path)
        is_draft = self._is_a_report and saved.is_draft
        if is_draft:
            words += tr(". It is marked as a draft until you issue it, on page 9.")
        with self._banner.catching():
            if self._trial is not None:
                self._open.remembered.keep_report_template(self._trial.name, self._trial.content)
            self._banner.say(words, "warning" if is_draft else "info")


def _written(write: Write, assessment: Assessment, path: Path, progress: Progress) -> _Saved:
    write(assessment, path, progress)
    return _Saved(path, present_edition(assessment).is_draft)
