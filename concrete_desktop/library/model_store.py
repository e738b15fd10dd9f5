"""The library's models, each kept as the bytes of its model file."""

from dataclasses import dataclass, replace
from datetime import datetime

from concrete_desktop import bundled
from concrete_desktop.library.database import Database, now
from concrete_desktop.library.names import unused_name
from concrete_desktop.messages import InputError, Message, tr
from concrete_desktop.models.model_file import load_model, model_from_bytes, model_to_bytes
from concrete_desktop.models.trained import TrainedModel

STARTER_ID = -1


@dataclass(frozen=True)
class StoredModel:
    id: int
    name: str
    added: datetime | None  # None for the starter, which is part of the program
    model: TrainedModel | None  # None where `problem` says why
    problem: Message | None = None


def starter() -> StoredModel:
    model = load_model(bundled.STARTER_MODEL)
    model = replace(model, name=tr("Starter model"), source=tr("96 published studies"))
    return StoredModel(STARTER_ID, model.name, None, model)


class ModelStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[StoredModel]:
        """Newest first. A damaged model is listed as such and hides no other."""
        with self._database.transaction() as connection:
            rows = connection.execute("SELECT id, name, added, file FROM models ORDER BY id DESC")
            return [_stored(*row) for row in rows]

    def last_added(self) -> datetime | None:
        with self._database.transaction() as connection:
            (added,) = connection.execute("SELECT max(added) FROM models").fetchone()
        return datetime.fromisoformat(added) if added else None

    def add(self, model: TrainedModel) -> StoredModel:
        model, added = replace(model, name=self._unused(model.name)), now()
        with self._database.transaction() as connection:
            (model_id,) = connection.execute(
                "INSERT INTO models (name, added, file) VALUES (?, ?, ?) RETURNING id",
                (model.name, added, model_to_bytes(model)),
            ).fetchone()
        return StoredModel(model_id, model.name, datetime.fromisoformat(added).astimezone(), model)

    def rename(self, stored: StoredModel, name: str) -> StoredModel:
        assert stored.model is not None
        model = replace(stored.model, name=self._unused(name, stored.id))
        with self._database.transaction() as connection:
            connection.execute(
                "UPDATE models SET name = ?, file = ? WHERE id = ?",
                (model.name, model_to_bytes(model), stored.id),
            )
        return replace(stored, name=model.name, model=model)

    def delete(self, model_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM models WHERE id = ?", (model_id,))

    def _unused(self, name: str, own_id: int = 0) -> str:
        with self._database.transaction() as connection:
            rows = connection.execute("SELECT name FROM models WHERE id != ?", (own_id,))
            return unused_name(name, {taken for (taken,) in rows})


def _stored(model_id: int, name: str, added: str, content: bytes) -> StoredModel:
    when = datetime.fromisoformat(added).astimezone()
    try:
        return StoredModel(model_id, name, when, model_from_bytes(content, name))
    except InputError as error:
        return StoredModel(model_id, name, when, None, error.message)
