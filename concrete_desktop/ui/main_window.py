"""The main window: the start page, six tabs, and the files that are opened or dropped."""

import importlib
import pkgutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from concrete_desktop import bundled
from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import Database
from concrete_desktop.library.names import MODEL_SUFFIX, SURVEY_SUFFIX
from concrete_desktop.library.recent import WorkKind, recent_work
from concrete_desktop.messages import N_, InputError, tr
from concrete_desktop.ui import icons, manual
from concrete_desktop.ui.closing import finish_saving
from concrete_desktop.ui.home_tab.tab import HomeTab
from concrete_desktop.ui.jobs import shut_down_runners
from concrete_desktop.ui.menus import Menus
from concrete_desktop.ui.preferences import FOLDER, Preferences
from concrete_desktop.ui.preloading import Preloader
from concrete_desktop.ui.widgets.basic import scrolling
from concrete_desktop.ui.widgets.lazy import Lazy, LazyTabs
from concrete_desktop.ui.widgets.prepared_page import PreparedPage
from concrete_desktop.ui.widgets.repainting import lay_out_before_painting
from concrete_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from concrete_desktop.ui.data_tab.tab import DataTab
    from concrete_desktop.ui.inspection_tab.tab import InspectionTab
    from concrete_desktop.ui.models_tab.tab import ModelsTab
    from concrete_desktop.ui.prediction_tab.tab import PredictionTab
    from concrete_desktop.ui.production_tab.tab import ProductionTab
    from concrete_desktop.ui.training_tab.tab import TrainingTab

Tab = TypeVar("Tab", bound=QWidget)

_PREFERRED_SIZE = QSize(1366, 768)
_FRAME = QSize(20, 60)
# What the tabs themselves load only when they need it.
_LATE_MODULES = (f"{__package__}.widgets.plot", f"{__package__}.production_tab.pages", "cattrs")
_FIRST_PAINT_MS = 100
_LEAST_ROOM = QSize(1200, 600)  # a smaller screen scrolls


class MainWindow(QMainWindow):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.setWindowTitle("Concrete Desktop")
        self.setAcceptDrops(True)
        self.resize(_PREFERRED_SIZE)
        lay_out_before_painting(self)
        self._database = database
        self.preferences = Preferences(database.path.parent)
        self.language = self.preferences.language
        self.setProperty(FOLDER, self.preferences.get(FOLDER))
        # What is to happen once the window has closed.
        self.reopens = False
        self.backup_to_restore: Path | None = None
        self.resume_in: Callable[[MainWindow], None] | None = None
        self.workspace: Workspace = Workspace(database, self)
        self.tabs = LazyTabs()
        self.tabs.setObjectName("main")
        self.tabs.tabBar().setObjectName("main")
        self._tab_modules: list[str] = []
        self._home = Lazy(lambda: HomeTab(self, database))
        self.tabs.addTab(self._home, icons.icon("home"), tr("Start"))
        self._data: Lazy[DataTab] = self._add(N_("Data"), tr("Data"))
        self._training: Lazy[TrainingTab] = self._add(N_("Training"), tr("Training"))
        self._prediction: Lazy[PredictionTab] = self._add(N_("Prediction"), tr("Prediction"))
        self._production: Lazy[ProductionTab] = self._add(
            N_("Production"), tr("Production"), database
        )
        self._inspection = self._add_inspection()
        self._models: Lazy[ModelsTab] = self._add(N_("Models"), tr("Models"))
        self.setCentralWidget(self.tabs)
        self.menus = Menus(self, Backups(database.path.parent))
        self.preloader = Preloader([*self._tab_modules, *_LATE_MODULES])
        self._link_tabs()
        self.workspace.remembered.protect_sources()
        self._resume()

    @property
    def home(self) -> HomeTab:
        return self._home.page

    @property
    def data(self) -> "DataTab":
        return self._data.page

    @property
    def training(self) -> "TrainingTab":
        return self._training.page

    @property
    def prediction(self) -> "PredictionTab":
        return self._prediction.page

    @property
    def production(self) -> "ProductionTab":
        return self._production.page

    @property
    def inspection(self) -> "InspectionTab":
        return self._inspection.page

    @property
    def models(self) -> "ModelsTab":
        return self._models.page

    @property
    def guide(self) -> str:
        """For the tab that is showing."""
        if self._prediction.isVisible() and self.prediction.is_designing:
            return manual.MIX_DESIGN_GUIDE
        guides: dict[QWidget, str] = {
            self._home: manual.WINDOW_GUIDE,
            self._inspection: manual.INSPECTION_GUIDE,
            self._production: manual.PRODUCTION_GUIDE,
        }
        return guides.get(self.tabs.currentWidget(), manual.LAB_GUIDE)

    def show_tab(self, tab: Tab) -> Tab:
        self.tabs.setCurrentWidget(tab)
        return tab

    def go_to_inspection(self, action: Callable[["InspectionTab"], object]) -> None:
        self.show_tab(self._inspection).when_built(action)

    def show_fitted(self) -> None:
        room = self.screen().availableSize()
        if room.boundedTo(_LEAST_ROOM) != _LEAST_ROOM:
            self.tabs.setMinimumSize(_LEAST_ROOM)
            self.setCentralWidget(scrolling(self.takeCentralWidget()))
        wanted = _PREFERRED_SIZE + _FRAME
        if self.restoreGeometry(self.preferences.geometry) or room.boundedTo(wanted) == wanted:
            self.show()
        else:
            self.resize(room * 0.9)
            self.showMaximized()
        preload = partial(QTimer.singleShot, _FIRST_PAINT_MS, self, self.preloader.start)
        if self.tabs.currentWidget() is self._inspection:
            self._inspection.when_built(lambda _: preload())  # the readings come first
        else:
            preload()

    def open_file(self, path: Path) -> None:
        """A table goes to Prediction or Production if that is showing, and else to Data."""
        if path.suffix.lower() == MODEL_SUFFIX:
            self.show_tab(self.models).import_file(path)
        elif path.suffix.lower() == SURVEY_SUFFIX:
            self.workspace.readings_opened.emit(path)
        elif self.tabs.currentWidget() is self._prediction:
            self.prediction.open_file(path)
        elif self.tabs.currentWidget() is self._production:
            self.production.open_file(path)
        else:
            self.show_tab(self.data).open_file(path)

    @Slot(object)
    def come_forward(self, path: Path | None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if path is not None:
            self.open_file(path)

    @Slot()
    def save_pending(self) -> None:
        if self._production.built:
            self.production.open.leaving.emit()
        if self._inspection.built:
            self.inspection.open.leaving.emit()
        if self._prediction.built:
            self.prediction.remember()
        if self._data.built:
            self.data.autosave.flush()
        self.preferences.keep_recent()

    def reopen(self, restoring: Path | None = None) -> None:
        """A restored library starts afresh. Otherwise the next window takes over what is open."""
        self.save_pending()
        resume = None if restoring else self._carry_over()
        if self.close():
            self.reopens = True
            self.backup_to_restore = restoring
            self.resume_in = resume

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
            event.ignore()
            return
        if self._production.built:
            with suppress(InputError):  # every entry is saved already; this only tidies them
                self.production.open.close()
        self.preloader.stop()
        shut_down_runners(self)
        if self._prediction.built:
            self.prediction.remember()
        self.preferences.geometry = self.saveGeometry()
        self.preferences.set(FOLDER, self.property(FOLDER))
        self.preferences.keep_recent()
        self._database.close()
        event.accept()

    def _may_close(self) -> bool:
        """False if something could not be saved, and the user would rather stay."""
        if not finish_saving(self):
            return False
        if self._inspection.built and not self.inspection.finish():
            return False
        return not self._data.built or self.data.autosave.let_go()

    def _carry_over(self) -> Callable[["MainWindow"], None]:
        place = self.tabs.currentIndex()
        data = self.data.carry_over() if self._data.built else None
        prediction = self.prediction.carry_over() if self._prediction.built else None
        inspection = self.inspection.carry_over() if self._inspection.built else None

        def resume(window: MainWindow) -> None:
            if inspection:
                inspection(window.inspection)
            if data:
                data(window.data)
            if prediction:
                prediction(window.prediction)
            window.tabs.setCurrentIndex(place)

        return resume

    def _add(self, name: str, title: str, *more: object) -> Lazy[Any]:
        tab = Lazy(self._builder(name, *more))
        self.tabs.addTab(tab, icons.icon(name.lower()), title)
        return tab

    def _add_inspection(self) -> "PreparedPage[InspectionTab]":
        """It opens on the latest survey, which may be large."""

        def load() -> object:
            package = f"{__package__}.inspection_tab"
            importlib.import_module(f"{package}.tab")
            return pkgutil.resolve_name(f"{package}.stored_survey:load_latest")(self._database)

        tab = PreparedPage(load, self._builder("Inspection", self._database))
        self.tabs.addTab(tab, icons.icon("inspection"), tr("Inspection"))
        return tab

    def _builder(self, name: str, *more: object) -> Callable[..., Any]:
        """A tab's module is loaded when the tab is first shown or asked for."""
        module = f"{__package__}.{name.lower()}_tab.tab"
        self._tab_modules.append(module)
        return lambda *last: pkgutil.resolve_name(f"{module}:{name}Tab")(
            self.workspace, *more, *last
        )

    def _resume(self) -> None:
        """Whoever restarts must see their readings or their ledger at once."""
        resumed: dict[WorkKind, Lazy[Any]] = {
            WorkKind.SURVEY: self._inspection,
            WorkKind.LEDGER: self._production,
        }
        for latest in recent_work(self._database, 1):
            if latest.kind in resumed:
                self.show_tab(resumed[latest.kind]).setFocus()

    def _link_tabs(self) -> None:
        def link(signal: Any, tab: Lazy[Any], action: Callable[..., object]) -> None:
            signal.connect(lambda *_: self.tabs.setCurrentWidget(tab))
            signal.connect(action)

        asks = self.workspace
        asks.file_used.connect(self.preferences.add_recent)
        link(asks.data_wanted, self._data, lambda: None)
        link(asks.example_wanted, self._data, lambda: self.data.open_file(bundled.YEH_TABLE))
        link(asks.training_wanted, self._training, lambda: None)
        link(asks.adapting_wanted, self._training, lambda key: self.training.offer_adapting(key))
        link(
            asks.prediction_wanted, self._prediction, lambda key: self.prediction.select_model(key)
        )
        asks.inspection_wanted.connect(
            lambda key: self.go_to_inspection(lambda tab: tab.use_model(key))
        )
        asks.readings_opened.connect(
            lambda path: self.go_to_inspection(lambda tab: tab.open_readings(path))
        )


def _dropped_file(data: QMimeData) -> Path | None:
    urls = data.urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None
