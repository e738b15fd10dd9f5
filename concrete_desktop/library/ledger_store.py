"""The library's ledgers. Each is a whole table, and the cells that have been typed since.

A typed cell is thus one small write, however long the ledger is.
"""

import json
import uuid
from dataclasses import dataclass

from concrete_desktop.library.database import Database, now
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.names import unused_name
from concrete_desktop.production.keeping.ledger import Edit, Ledger
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.progress import Progress, silent
from concrete_desktop.tables.files.stored import from_plain, to_plain

_MARK_USED = "UPDATE ledgers SET used = ? WHERE key = ?"


@dataclass(frozen=True)
class StoredLedger:
    name: str
    content: bytes
    settings: str
    edits: list[Edit]

    def unpacked(self) -> Ledger:
        """It needs no database, so a worker can do it."""
        kept = KeptTable.from_bytes(self.content, self.name)
        settings = from_plain(json.loads(self.settings), LedgerSettings)
        ledger = Ledger(kept.table, kept.columns, kept.basis, kept.factors, settings)
        return ledger.edited(*self.edits)


def packed(ledger: Ledger, progress: Progress = silent) -> bytes:
    return KeptTable(ledger.table, ledger.columns, ledger.basis, ledger.factors).to_bytes(progress)


class LedgerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> dict[str, str]:
        """By key, the last used first."""
        with self._database.transaction() as connection:
            return dict(connection.execute("SELECT key, name FROM ledgers ORDER BY used DESC"))

    def add(self, name: str, content: bytes, settings: LedgerSettings) -> str:
        """Gives its key."""
        key = uuid.uuid4().hex
        values = key, unused_name(name, set(self.names().values())), now(), _text(settings)
        with self._database.transaction() as connection:
            connection.execute("INSERT INTO ledgers VALUES (?, ?, ?, ?)", values)
            connection.execute("INSERT INTO ledger_tables VALUES (?, ?)", (key, content))
        return key

    def unchanged(self, content: bytes, settings: LedgerSettings) -> str | None:
        """The key of one that was added with these, and has not been changed since."""
        with self._database.transaction() as connection:
            found = connection.execute(
                "SELECT key FROM ledgers JOIN ledger_tables ON ledger = key "
                "WHERE content = ? AND settings = ? "
                "AND key NOT IN (SELECT ledger FROM ledger_edits) ORDER BY used DESC",
                (content, _text(settings)),
            )
            return next((key for (key,) in found), None)

    def load(self, key: str) -> StoredLedger:
        with self._database.transaction() as connection:
            name, content, settings = connection.execute(
                "SELECT name, content, settings FROM ledgers JOIN ledger_tables ON ledger = key "
                "WHERE key = ?",
                (key,),
            ).fetchone()
            edits = connection.execute(
                "SELECT row_index, column_index, text FROM ledger_edits WHERE ledger = ? "
                "ORDER BY id",
                (key,),
            )
            return StoredLedger(name, bytes(content), settings, [Edit(*each) for each in edits])

    def add_edits(self, key: str, edits: list[Edit]) -> None:
        with self._database.transaction() as connection:
            rows = [(key, each.row, each.index, each.text) for each in edits]
            connection.executemany("INSERT INTO ledger_edits VALUES (NULL, ?, ?, ?, ?)", rows)
            connection.execute(_MARK_USED, (now(), key))

    def replace_table(self, key: str, content: bytes) -> None:
        """`content` must hold every edit so far."""
        with self._database.transaction() as connection:
            statement = "UPDATE ledger_tables SET content = ? WHERE ledger = ?"
            connection.execute(statement, (content, key))
            connection.execute("DELETE FROM ledger_edits WHERE ledger = ?", (key,))
            connection.execute(_MARK_USED, (now(), key))

    def save_settings(self, key: str, settings: LedgerSettings) -> None:
        with self._database.transaction() as connection:
            statement = "UPDATE ledgers SET settings = ?, used = ? WHERE key = ?"
            connection.execute(statement, (_text(settings), now(), key))

    def mark_used(self, key: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(_MARK_USED, (now(), key))

    def rename(self, key: str, name: str) -> None:
        name = unused_name(name, {taken for other, taken in self.names().items() if other != key})
        with self._database.transaction() as connection:
            connection.execute("UPDATE ledgers SET name = ? WHERE key = ?", (name, key))

    def delete(self, key: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM ledgers WHERE key = ?", (key,))


def _text(settings: LedgerSettings) -> str:
    return json.dumps(to_plain(settings))
