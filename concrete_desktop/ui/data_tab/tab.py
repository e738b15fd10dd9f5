"""Opening a table of tests and looking it over."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from concrete_desktop import bundled
from concrete_desktop.data.basis import UNSTATED
from concrete_desktop.data.dataset import Dataset, build_dataset
from concrete_desktop.data.table import Table
from concrete_desktop.inspection.readings_file import holds_readings
from concrete_desktop.messages import Message, tr
from concrete_desktop.ui.data_tab.specimen_panel import SpecimenPanel
from concrete_desktop.ui.data_tab.views import DatasetViews
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import Banner, button, column, label, row
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.workspace import Workspace


class DataTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._runner = JobRunner(self)
        self.source, self.views, self.banner = TableSource(), DatasetViews(workspace), Banner()
        self.summary = label(look="heading", wrap=True)
        self.specimen = SpecimenPanel()
        self.train_button = button(tr("&Next: train"), workspace.training_wanted.emit, "primary")
        page = column(
            row(*self._ways_to_open(""), (self.summary, 1), self.train_button),
            row(
                column((self.source, 1), self.specimen),
                (self.views, 1),
            ),
        )
        self._pages = PageOrHint(
            page,
            tr("Start with a table of your tests"),
            tr(
                "Open or drop a CSV or Excel file with one test a row: a mix and its age, or "
                "rebound and velocity, and the measured strength. "
                "To predict at once with the starter model, go to the Prediction tab. "
                "To type readings on site, go to the Inspection tab."
            ),
            *self._ways_to_open("primary"),
        )
        self.setLayout(column(self.banner, (self._pages, 1)))
        QShortcut(QKeySequence.StandardKey.Paste, self, self.source.paste)
        self.source.reading.connect(self._show_busy)
        self.source.opened.connect(self._take_table)
        self.source.changed.connect(self._rebuild)
        self.source.failed.connect(self._show_failure)
        self.specimen.changed.connect(self._rebuild)
        self._runner.succeeded.connect(self._show_dataset)
        self._runner.failed.connect(self._show_failure)

    def open_file(self, path: Path) -> None:
        self.source.open_file(path)

    def open_yeh(self) -> None:
        self.open_file(bundled.YEH_TABLE)

    def _ways_to_open(self, look: str) -> list[QPushButton]:
        examples = QPushButton(tr("&Examples"))
        menu = QMenu(examples)
        menu.addAction(tr("Mixes: 1,030 tests by I-Cheng Yeh (1998)"), self.open_yeh)
        menu.addAction(
            tr("Rebound, velocity and cores: 40 invented tests"),
            lambda: self.open_file(bundled.INVENTED_CORES),
        )
        menu.addAction(
            tr("Recycled-aggregate mixes: 120 invented tests"),
            lambda: self.open_file(bundled.INVENTED_RECYCLED),
        )
        examples.setMenu(menu)
        return [
            button(tr("&Open a table…"), self.source.choose_file, look),
            button(tr("&Paste cells"), self.source.paste),
            examples,
        ]

    @Slot()
    def _show_busy(self) -> None:
        self.banner.say(tr("Reading…"), "info")

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.banner.say(message)

    @Slot(object)
    def _take_table(self, table: Table) -> None:
        if table.path is not None and holds_readings(table):
            self.banner.say()
            self._workspace.readings_opened.emit(table.path)
            return
        before = self.source.table
        if (
            before is None
            or not table.path
            or (before.path, before.sheet) != (table.path, table.sheet)
        ):
            self.specimen.start_again(bundled.EXAMPLE_BASES.get(table.path, UNSTATED))
        self.source.accept(table, self.source.columns)

    @Slot()
    def _rebuild(self) -> None:
        table, columns = self.source.table, self.source.columns
        if table is not None:
            self.train_button.setEnabled(False)
            with self.banner.catching():
                basis, factors = self.specimen.basis.currentData(), self.specimen.factors()
                self._runner.start(lambda _: build_dataset(table, columns, basis, factors))

    @Slot(object)
    def _show_dataset(self, dataset: Dataset) -> None:
        self.specimen.show_dataset(dataset)
        self.views.show_dataset(dataset)
        self.summary.setText(f"  {dataset.summary()}")
        obstacle = dataset.obstacle()
        if obstacle:
            self.banner.say(dataset.error(obstacle).message, "warning")
        else:
            self.banner.say(dataset.shortfall(), "warning")
        self.train_button.setEnabled(obstacle is None)
        self._pages.show_page(True)
        self._workspace.set_dataset(dataset)
