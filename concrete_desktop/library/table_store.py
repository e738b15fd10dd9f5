"""The library's tables of tests, each with what the user said about it."""

from concrete_desktop.library.database import Database, now
from concrete_desktop.library.names import unused_name


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> dict[str, str]:
        """By key, the last changed first."""
        with self._database.transaction() as connection:
            return dict(
                connection.execute("SELECT key, name FROM kept_tables ORDER BY changed DESC")
            )

    def content(self, key: str) -> bytes:
        with self._database.transaction() as connection:
            found = connection.execute("SELECT content FROM kept_tables WHERE key = ?", (key,))
            return bytes(found.fetchone()[0])

    def save(self, key: str, name: str, content: bytes) -> str:
        """Gives the name that it is kept under."""
        with self._database.transaction() as connection:
            others = connection.execute("SELECT name FROM kept_tables WHERE key != ?", (key,))
            name = unused_name(name, {taken for (taken,) in others})
            values = key, name, now(), content
            connection.execute("INSERT OR REPLACE INTO kept_tables VALUES (?, ?, ?, ?)", values)
        return name

    def delete(self, key: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM kept_tables WHERE key = ?", (key,))
