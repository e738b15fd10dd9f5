"""Reading and writing the files of the library's models, away from the window's thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Progress, Step
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.workspace import Workspace


def load_models_in_background(workspace: Workspace) -> None:
    """The workspace says that its models have changed when all of them are loaded."""
    waiting = [stored for stored in workspace.models.values() if not stored.is_loaded]

    def work(progress: Progress) -> None:
        for done, stored in enumerate(waiting):
            progress(Step(done / len(waiting)))
            stored.load()

    if waiting:
        runner = JobRunner(workspace)
        runner.succeeded.connect(workspace.models_changed)
        runner.start(work)


class ModelAdder(QObject):
    added = Signal(object)  # a StoredModel
    failed = Signal(object)  # a Message

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace

    def add(self, get_model: Callable[[], TrainedModel]) -> None:
        """Each has a runner of its own, so that one does not cancel another."""
        store = self._workspace.model_store
        runner = JobRunner(self, must_finish=True)
        runner.succeeded.connect(self._list)
        runner.failed.connect(self.failed)
        runner.start(lambda _: store.add(get_model()))

    @Slot(object)
    def _list(self, stored: StoredModel) -> None:
        self._workspace.list_model(stored)
        self.added.emit(stored)
