"""The library's SQLite file and its schema."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from concrete_desktop.messages import InputError, located, msg

FILE_NAME = "library.sqlite"

# Step n takes a library from version n - 1 to n. A released step is never edited.
_MIGRATIONS = (
    """
    CREATE TABLE models (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        added TEXT NOT NULL,
        file BLOB NOT NULL
    );
    CREATE TABLE surveys (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        changed TEXT NOT NULL,
        standard TEXT NOT NULL,
        curve TEXT NOT NULL,
        entries TEXT NOT NULL,
        model BLOB
    );
    CREATE TABLE members (
        key TEXT PRIMARY KEY,
        survey TEXT NOT NULL REFERENCES surveys (key) ON DELETE CASCADE,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        age TEXT NOT NULL,
        zones TEXT NOT NULL
    );
    CREATE INDEX members_by_survey ON members (survey, position);
    """,
    """
    ALTER TABLE members ADD COLUMN entries TEXT NOT NULL DEFAULT '{}';
    UPDATE members SET entries = json_object('age', age);
    ALTER TABLE members DROP COLUMN age;
    ALTER TABLE surveys ADD COLUMN confirmations TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE surveys ADD COLUMN conversion_table TEXT NOT NULL DEFAULT '[]';
    CREATE TABLE remembered (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE kept_tables (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        changed TEXT NOT NULL,
        content BLOB NOT NULL
    );
    """,
    """
    CREATE TABLE keyed_members (
        survey TEXT NOT NULL REFERENCES surveys (key) ON DELETE CASCADE,
        key TEXT NOT NULL,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        entries TEXT NOT NULL,
        zones TEXT NOT NULL,
        PRIMARY KEY (survey, key)
    );
    INSERT INTO keyed_members
    SELECT survey, members.key, position, name, entries, (
        SELECT json_group_array(json_set(zone.value, '$.key', lower(hex(randomblob(12)))))
        FROM json_each(members.zones) AS zone
    )
    FROM members ORDER BY members.rowid;
    DROP TABLE members;
    ALTER TABLE keyed_members RENAME TO members;
    CREATE INDEX members_by_survey ON members (survey, position);
    """,
    """
    CREATE TABLE ledgers (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        used TEXT NOT NULL,
        settings TEXT NOT NULL
    );
    CREATE TABLE ledger_tables (
        ledger TEXT PRIMARY KEY REFERENCES ledgers (key) ON DELETE CASCADE,
        content BLOB NOT NULL
    );
    CREATE TABLE ledger_edits (
        id INTEGER PRIMARY KEY,
        ledger TEXT NOT NULL REFERENCES ledgers (key) ON DELETE CASCADE,
        row_index INTEGER NOT NULL,
        column_index INTEGER,
        text TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE surveys ADD COLUMN plans TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE surveys ADD COLUMN trail TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE surveys ADD COLUMN issued TEXT NOT NULL DEFAULT '[]';
    CREATE TABLE survey_files (
        survey TEXT NOT NULL REFERENCES surveys (key) ON DELETE CASCADE,
        digest TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (survey, digest)
    );
    """,
)
SCHEMA_VERSION = len(_MIGRATIONS)


def now() -> str:
    return datetime.now(UTC).isoformat()


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with explained(self.path):
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = self._connect()
        self._thread = threading.get_ident()
        try:
            self._migrate()
        except InputError:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A worker gets a connection of its own, so that a long save need not stall the window."""
        with explained(self.path):
            if threading.get_ident() == self._thread:
                with self._connection:
                    yield self._connection
            else:
                with closing(self._connect()) as own, own:
                    yield own

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _migrate(self) -> None:
        with self.transaction() as connection:
            version = schema_version(connection)
            refuse_newer(version, self.path)
            for number, script in enumerate(_MIGRATIONS[version:], version + 1):
                connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def schema_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def refuse_newer(version: int, path: Path) -> None:
    if version > SCHEMA_VERSION:
        cause = msg(
            "the library was saved by a newer Concrete Desktop (version {version}); "
            "update the program to open it",
            version=version,
        )
        raise InputError(located(cause, str(path)))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = msg("the library cannot be read or saved ({reason})", reason=error)
        raise InputError(located(cause, str(path))) from error
