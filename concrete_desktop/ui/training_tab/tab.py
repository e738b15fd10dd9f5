"""Training one method, comparing several, and running the studies."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.ui.training_tab.compare import ComparePage
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.one_method import OneMethodPage
from concrete_desktop.ui.training_tab.studies import StudiesPage
from concrete_desktop.ui.widgets.basic import button, column
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.lazy import LazyTabs
from concrete_desktop.ui.workspace import Workspace

Page = TypeVar("Page", bound=JobPage)


class TrainingTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.modes = LazyTabs()
        self._single = self.modes.add(tr("Train a model"), lambda: self._build(OneMethodPage))
        self._compare = self.modes.add(tr("Compare methods"), lambda: self._build(ComparePage))
        self._studies = self.modes.add(tr("Studies and sweeps"), lambda: self._build(StudiesPage))
        self._pages = PageOrHint(
            column(self.modes),
            tr("Training needs a table of tests"),
            tr("Open your own in the Data tab, or try the example of 1,030 mix tests."),
            button(tr("Go to Data"), workspace.data_wanted.emit, "primary"),
            button(tr("Open the example"), workspace.example_wanted.emit),
        )
        self._pages.show_page(workspace.dataset is not None)
        self.setLayout(column(self._pages))
        workspace.dataset_changed.connect(self._take_dataset)

    @property
    def single(self) -> OneMethodPage:
        return self._single.page

    @property
    def compare(self) -> ComparePage:
        return self._compare.page

    @property
    def studies(self) -> StudiesPage:
        return self._studies.page

    @Slot(int)
    def offer_adapting(self, model_id: int) -> None:
        self.modes.setCurrentWidget(self.single)
        self.single.start_from(model_id)

    def _build(self, make: Callable[[Workspace], Page]) -> Page:
        page = make(self._workspace)
        page.take_dataset()
        return page

    @Slot()
    def _take_dataset(self) -> None:
        self._pages.show_page(self._workspace.dataset is not None)
        for page in self.modes.built_pages():
            page.take_dataset()
