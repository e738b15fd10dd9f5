"""Training one method, comparing several, and running the studies."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.ui.training_tab.compare import ComparePage
from concrete_desktop.ui.training_tab.one_method import OneMethodPage
from concrete_desktop.ui.training_tab.studies import StudiesPage
from concrete_desktop.ui.widgets.basic import button, column
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.workspace import Workspace


class TrainingTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.single = OneMethodPage(workspace)
        self.compare, self.studies = ComparePage(workspace), StudiesPage(workspace)
        self.modes = QTabWidget()
        self.modes.addTab(self.single, tr("Train a model"))
        self.modes.addTab(self.compare, tr("Compare methods"))
        self.modes.addTab(self.studies, tr("Studies and sweeps"))
        self._pages = PageOrHint(
            column(self.modes),
            tr("Training needs a table of tests"),
            tr("Open your own in the Data tab, or try the example of 1,030 mix tests."),
            button(tr("Go to Data"), workspace.data_wanted.emit, "primary"),
            button(tr("Open the example"), workspace.example_wanted.emit),
        )
        self.setLayout(column(self._pages))
        workspace.dataset_changed.connect(self._take_dataset)
        self._take_dataset()

    @Slot()
    def _take_dataset(self) -> None:
        self._pages.show_page(self._workspace.dataset is not None)
        for page in (self.single, self.compare, self.studies):
            page.take_dataset()

    @Slot(int)
    def offer_adapting(self, model_id: int) -> None:
        self.modes.setCurrentWidget(self.single)
        self.single.start_from(model_id)
