from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from concrete_desktop.library.database import Database
from concrete_desktop.library.recent import WorkKind, recent_work
from concrete_desktop.library.table_store import TableStore


def test_a_worker_can_write_to_the_library(home):
    with closing(Database(home)) as database, ThreadPoolExecutor() as pool:
        pool.submit(TableStore(database).save, "key", "Trials", b"content").result()
        (work,) = recent_work(database, 5)
    assert (work.kind, work.key, work.name) == (WorkKind.TABLE, "key", "Trials")
