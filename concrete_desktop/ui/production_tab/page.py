"""A page that shows a ledger's review, and is worked out only while it is showing."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.review import Review
from concrete_desktop.progress import Progress
from concrete_desktop.reports.document import Document, Table
from concrete_desktop.reports.writing import EXCEL, PDF, WORD, write_document
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.open_ledger import OpenLedger
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, boxed, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks
from concrete_desktop.ui.widgets.deferred_page import DeferredPage
from concrete_desktop.ui.widgets.job_bar import JobBar


class ReviewPage(DeferredPage):
    def __init__(self, ledger: OpenLedger) -> None:
        super().__init__(ledger.leaving, ledger.reviewed, ledger.opened)
        self.open = ledger
        self._waiting = label(look="muted")
        self._layers = QStackedLayout(self)
        self._layers.addWidget(
            boxed(column(STRETCH, row(STRETCH, self._waiting, STRETCH), STRETCH))
        )

    def lay_out(self, layout: QLayout) -> None:
        self._layers.addWidget(boxed(layout, 8))

    def show_review(self, review: Review) -> None:
        raise NotImplementedError

    @Slot()
    def refresh(self) -> None:
        review = self.open.review
        self._layers.setCurrentIndex(review is not None)
        self._waiting.setText("" if self.open.problem else tr("Learning from the ledger…"))
        if review is not None:
            self.show_review(review)


class ReportSaver(QWidget):
    """Saves a report in any of the three formats, and says how that went."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self._job = JobBar(self.banner)
        self.setLayout(layout := column(self._job, self.banner))
        layout.setContentsMargins(0, 0, 0, 0)
        self._job.runner.succeeded.connect(self._show_saved)

    def save(self, stem: str, compose: Callable[[], Document]) -> None:
        kinds = {PDF: tr("PDF document"), WORD: tr("Word document"), EXCEL: tr("Excel workbook")}

        def work(progress: Progress) -> Path:
            write_document(compose(), path, progress=progress)
            return path

        if chosen := dialogs.file_to_save(self, tr("Save the report"), stem, kinds):
            path = chosen
            self._job.start(work)

    @Slot(object)
    def _show_saved(self, path: Path) -> None:
        self.banner.say(tr("Saved {path}", path=path), "info")


class ResultsView(CellsView):
    """A table of a report, whose marked rows keep their colour when they are selected."""

    def __init__(self) -> None:
        super().__init__(whole_rows=True)
        self.horizontalHeader().setStretchLastSection(False)
        self._colour_selection()
        self.selectionModel().currentRowChanged.connect(self._colour_selection)

    @Slot()
    def _colour_selection(self) -> None:
        tint = QColor(theme.BLUE)
        tint.setAlpha(55)
        mark = self.cells.marks.get((self.currentIndex().row(), None))
        palette = self.palette()
        palette.setColor(
            QPalette.ColorRole.Highlight, QColor(mark.fill).darker(112) if mark else tint
        )
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor(theme.now.ink))
        self.setPalette(palette)

    def show_table(self, table: Table, marks: Marks | None = None, line: int = 0) -> None:
        self.cells.figures = table.figures
        self.fill(table.headers, table.rows, marks=marks)
        self.selectRow(min(max(line, 0), len(table.rows) - 1))
