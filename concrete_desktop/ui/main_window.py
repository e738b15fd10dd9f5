"""The main window: five tabs, the menu and dropped files."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMessageBox, QTabWidget

from concrete_desktop import __version__
from concrete_desktop.library import backups, survey_file
from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import Database
from concrete_desktop.messages import tr
from concrete_desktop.models.model_file import SUFFIX
from concrete_desktop.ui.data_tab.tab import DataTab
from concrete_desktop.ui.inspection_tab.tab import InspectionTab
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.models_tab.tab import ModelsTab
from concrete_desktop.ui.prediction_tab.tab import PredictionTab
from concrete_desktop.ui.training_tab.tab import TrainingTab
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.workspace import Workspace

_PREFERRED_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.setWindowTitle("Concrete Desktop")
        self.setAcceptDrops(True)
        self.resize(_PREFERRED_SIZE)
        self._database, self._backups = database, Backups(database.path.parent)
        self.backup_to_restore: Path | None = None  # once the window has closed
        self.workspace = Workspace(database, self)
        self.data = DataTab(self.workspace)
        self.training = TrainingTab(self.workspace)
        self.prediction = PredictionTab(self.workspace)
        self.inspection = InspectionTab(self.workspace, database)
        self.models = ModelsTab(self.workspace)
        self.tabs = QTabWidget()
        self.tabs.setObjectName("main")
        self.tabs.tabBar().setObjectName("main")
        self.tabs.addTab(self.data, tr("Data"))
        self.tabs.addTab(self.training, tr("Training"))
        self.tabs.addTab(self.prediction, tr("Prediction"))
        self.tabs.addTab(self.inspection, tr("Inspection"))
        self.tabs.addTab(self.models, tr("Models"))
        self.setCentralWidget(self.tabs)
        self._build_menu()
        self._link_tabs()
        self._resume()

    def show_fitted(self) -> None:
        room = self.screen().availableSize()
        if room.boundedTo(_PREFERRED_SIZE + QSize(20, 60)) == _PREFERRED_SIZE + QSize(20, 60):
            self.show()
        else:
            self.resize(room * 0.9)
            self.showMaximized()

    def open_file(self, path: Path) -> None:
        """A table goes to Prediction if that is showing, else to Data, which passes on readings."""
        showing = self.tabs.currentWidget()
        if path.suffix.lower() == SUFFIX:
            self.tabs.setCurrentWidget(self.models)
            self.models.import_file(path)
        elif path.suffix.lower() == survey_file.SUFFIX:
            self.workspace.readings_opened.emit(path)
        elif showing is self.prediction:
            self.prediction.open_file(path)
        else:
            self.tabs.setCurrentWidget(self.data)
            self.data.open_file(path)

    @Slot(object)
    def come_forward(self, path: Path | None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if path is not None:
            self.open_file(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self.inspection.finish() and self.data.keeper.let_go()):
            event.ignore()
            return
        for runner in self.findChildren(JobRunner):
            runner.shut_down()
        self.prediction.design.remember()
        self._database.close()
        event.accept()

    def _resume(self) -> None:
        """An inspector who restarts must see the readings, and not an empty Data tab."""
        surveyed = self.inspection.resume()
        trained = [stored.added for stored in self.workspace.models.values() if stored.added]
        if surveyed and all(added < surveyed for added in trained):
            self.tabs.setCurrentWidget(self.inspection)
            self.inspection.setFocus()

    def _build_menu(self) -> None:
        file = self.menuBar().addMenu(tr("&File"))
        file.addAction(tr("&Open…"), QKeySequence.StandardKey.Open, self._choose_file)
        file.addSeparator()
        file.addAction(tr("&Back up the library…"), self._back_up)
        file.addAction(tr("&Restore the library…"), self._restore)
        file.addSeparator()
        file.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), self.close)
        view = self.menuBar().addMenu(tr("&View"))
        for index in range(self.tabs.count()):
            show = partial(self.tabs.setCurrentIndex, index)
            view.addAction(self.tabs.tabText(index), QKeySequence(f"Ctrl+{index + 1}"), show)
        self.menuBar().addMenu(tr("&Help")).addAction(tr("&About"), self._about)

    def _link_tabs(self) -> None:
        for signal, tab, action in (
            (self.workspace.data_wanted, self.data, None),
            (self.workspace.example_wanted, self.data, self.data.open_yeh),
            (self.workspace.training_wanted, self.training, self.training.offer_next_step),
            (self.workspace.adapting_wanted, self.training, self.training.offer_adapting),
            (self.workspace.prediction_wanted, self.prediction, self.prediction.select_model),
            (self.workspace.inspection_wanted, self.inspection, self.inspection.use_model),
            (self.workspace.readings_opened, self.inspection, self.inspection.open_readings),
        ):
            signal.connect(lambda *_, tab=tab: self.tabs.setCurrentWidget(tab))
            if action is not None:
                signal.connect(action)

    def _choose_file(self) -> None:
        if path := dialogs.file_to_open(self, tr("Open"), dialogs.any_file_filter()):
            self.open_file(path)

    def _back_up(self) -> None:
        stem = tr("Concrete Desktop library {day}", day=date.today())
        kinds = {backups.SUFFIX: tr("Concrete Desktop library")}
        if path := dialogs.file_to_save(self, tr("Back up the library"), stem, kinds):
            self.inspection.open.leaving.emit()
            self.data.keeper.flush()
            self._backups.save_copy(path)
            dialogs.tell(
                self, tr("Your models, surveys and kept tables are saved in {path}", path=path)
            )

    def _restore(self) -> None:
        title, kinds = tr("Restore the library"), dialogs.library_filter()
        if path := dialogs.file_to_open(self, title, kinds, self._backups.folder):
            self._backups.check(path)
            question = tr(
                "Replace all your models, surveys and kept tables with those in “{name}”? "
                "A copy of the present library is kept, and the window opens again.",
                name=path.name,
            )
            if dialogs.confirm(self, question, tr("Restore")) and self.close():
                self.backup_to_restore = path

    def _about(self) -> None:
        text = tr(
            "Concrete Desktop {version}\n\nThe starter model and the example of 1,030 mix tests "
            "come from data © I-Cheng Yeh: “Modeling of strength of high-performance concrete "
            "using artificial neural networks”, Cement and Concrete Research 28(12), 1998. "
            "The other examples are invented.\n\nThe prior of the few-cores method was derived "
            "from the tests collected by Matthews, Allaix, Wijte and Vullings, NDT&E International "
            "158 (CC BY 4.0).\n\nYour library is {path}",
            version=__version__,
            path=self._database.path,
        )
        QMessageBox.about(self, tr("About"), text)


def _dropped_file(data: QMimeData) -> Path | None:
    urls = data.urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None
