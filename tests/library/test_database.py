import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from concrete_desktop.library.database import FILE_NAME, SCHEMA_VERSION, Database
from concrete_desktop.library.recent import WorkKind, recent_work
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.messages import InputError


def test_a_worker_can_write_to_the_library(home):
    with closing(Database(home)) as database, ThreadPoolExecutor() as pool:
        pool.submit(TableStore(database).save, "key", "Trials", b"content").result()
        (work,) = recent_work(database, 5)
    assert (work.kind, work.key, work.name) == (WorkKind.TABLE, "key", "Trials")


@pytest.mark.parametrize("cause", ["newer Concrete Desktop", "cannot be read"])
def test_a_newer_or_damaged_library_is_refused_untouched(home, cause):
    Database(home).close()
    path = home / FILE_NAME
    if "newer" in cause:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        Database(home)
    assert path.read_bytes() == before
