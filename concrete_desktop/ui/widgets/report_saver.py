"""Saving a report as PDF, Word or Excel, and saying how that went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.document import Document
from concrete_desktop.reports.writing import EXCEL, PDF, WORD, write_document
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner, column, without_margins
from concrete_desktop.ui.widgets.job_bar import JobBar


class ReportSaver(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self._job = JobBar(self.banner, must_finish=True)
        self.setLayout(without_margins(column(self._job, self.banner)))
        self._job.runner.succeeded.connect(self._show_saved)

    def save(self, stem: str, compose: Callable[[], Document]) -> None:
        kinds = {PDF: tr("PDF document"), WORD: tr("Word document"), EXCEL: tr("Excel workbook")}

        def work(progress: Progress) -> Path:
            write_document(compose(), path, progress=progress)
            return path

        if chosen := dialogs.file_to_save(self, tr("Save the report"), stem, kinds):
            path = chosen
            self._job.start(work)

    @Slot()
    def forget(self) -> None:
        """The report that was saved is no longer of what the page shows."""
        self.banner.say()

    @Slot(object)
    def _show_saved(self, path: Path) -> None:
        self.banner.say(tr("Saved {path}", path=path), "info")
