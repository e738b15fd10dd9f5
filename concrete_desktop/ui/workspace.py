"""What the tabs share: the library's models and the open table."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from concrete_desktop.library.database import Database
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.table_store import TableStore

if TYPE_CHECKING:  # the first page needs none of these, and they are slow to load
    from concrete_desktop.datasets.dataset import Dataset
    from concrete_desktop.library.model_store import ModelStore, StoredModel
    from concrete_desktop.models.trained import TrainedModel


class Workspace(QObject):
    dataset_changed = Signal()
    models_changed = Signal()
    # Requests from one tab to another, which the main window carries out.
    data_wanted = Signal()
    example_wanted = Signal()
    training_wanted = Signal()
    prediction_wanted = Signal(int)  # a model's id
    adapting_wanted = Signal(int)
    inspection_wanted = Signal(int)
    readings_opened = Signal(object)  # a Path
    file_used = Signal(object)  # for the list of recent ones

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        self.tables = TableStore(database)
        self.remembered = Remembered(database)
        self.dataset: Dataset | None = None

    @cached_property
    def model_store(self) -> ModelStore:
        from concrete_desktop.library.model_store import ModelStore

        return ModelStore(self._database)

    @cached_property
    def own_models(self) -> dict[int, StoredModel]:
        return {stored.id: stored for stored in self.model_store.all()}

    @property
    def models(self) -> dict[int, StoredModel]:
        """With the starter, last."""
        return self.own_models | {self._starter.id: self._starter}

    @cached_property
    def _starter(self) -> StoredModel:
        from concrete_desktop.library.model_store import starter

        return starter()

    @property
    def usable_models(self) -> dict[int, TrainedModel]:
        return {key: stored.model for key, stored in self.models.items() if stored.model}

    def set_dataset(self, dataset: Dataset) -> None:
        self.dataset = dataset
        self.dataset_changed.emit()

    def list_model(self, stored: StoredModel) -> None:
        """One that has just been added to the store."""
        others = {key: each for key, each in self.own_models.items() if key != stored.id}
        self.own_models = {stored.id: stored} | others
        self.models_changed.emit()

    def rename_model(self, model_id: int, name: str) -> None:
        self.own_models[model_id] = self.model_store.rename(self.own_models[model_id], name)
        self.models_changed.emit()

    def delete_model(self, model_id: int) -> None:
        self.model_store.delete(model_id)
        del self.own_models[model_id]
        self.models_changed.emit()
