"""The library's models, each kept as the bytes of its model file."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from concrete_desktop.library.database import Database, now
from concrete_desktop.library.names import unused_name
from concrete_desktop.messages import InputError, Message, tr
from concrete_desktop.models.model_file import model_from_bytes, model_to_bytes
from concrete_desktop.models.starter import STARTER_NAME, load_starter
from concrete_desktop.models.trained import TrainedModel

STARTER_ID = -1

ModelReader = Callable[[], TrainedModel]


class StoredModel:
    """Its file is read when its model is first wanted, in whichever thread."""

    def __init__(
        self, model_id: int, name: str, added: datetime | None, content: TrainedModel | ModelReader
    ) -> None:
        self.id = model_id
        self.name = name  # which overrules the one in its file
        self.added = added  # None for the starter, which is part of the program
        self._content: TrainedModel | ModelReader | Message = content

    @property
    def is_loaded(self) -> bool:
        return isinstance(self._content, TrainedModel | Message)

    @property
    def model(self) -> TrainedModel | None:
        """None where `problem` says why."""
        self.load()
        return self._content if isinstance(self._content, TrainedModel) else None

    @property
    def problem(self) -> Message | None:
        self.load()
        return self._content if isinstance(self._content, Message) else None

    def load(self) -> None:
        content = self._content
        if not isinstance(content, TrainedModel | Message):
            try:
                self._content = replace(content(), name=self.name)
            except InputError as error:
                self._content = error.message


def starter() -> StoredModel:
    return StoredModel(STARTER_ID, tr(STARTER_NAME), None, load_starter)


class ModelStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[StoredModel]:
        """Newest first. A damaged model is listed as such and hides no other."""
        with self._database.transaction() as connection:
            rows = connection.execute("SELECT id, name, added FROM models ORDER BY id DESC")
            return [
                StoredModel(model_id, name, _local(added), partial(self._read, model_id, name))
                for model_id, name, added in rows
            ]

    def add(self, model: TrainedModel) -> StoredModel:
        model = replace(model, name=self._unused(model.name))
        content = model_to_bytes(model)
        added = now()
        with self._database.transaction() as connection:
            (model_id,) = connection.execute(
                "INSERT INTO models (name, added, file) VALUES (?, ?, ?) RETURNING id",
                (model.name, added, content),
            ).fetchone()
        return StoredModel(model_id, model.name, _local(added), model)

    def rename(self, stored: StoredModel, name: str) -> StoredModel:
        assert stored.model is not None
        name = self._unused(name, stored.id)
        with self._database.transaction() as connection:
            connection.execute("UPDATE models SET name = ? WHERE id = ?", (name, stored.id))
        return StoredModel(stored.id, name, stored.added, replace(stored.model, name=name))

    def delete(self, model_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM models WHERE id = ?", (model_id,))

    def _read(self, model_id: int, name: str) -> TrainedModel:
        with self._database.transaction() as connection:
            found = connection.execute("SELECT file FROM models WHERE id = ?", (model_id,))
            (content,) = found.fetchone() or [b""]  # it may have been deleted meanwhile
        return model_from_bytes(content, name)

    def _unused(self, name: str, own_id: int = 0) -> str:
        with self._database.transaction() as connection:
            rows = connection.execute("SELECT name FROM models WHERE id != ?", (own_id,))
            return unused_name(name, {taken for (taken,) in rows})


def _local(stored_time: str) -> datetime:
    return datetime.fromisoformat(stored_time).astimezone()
