"""Kills, full disks, locks and damage. None may cost what was saved before."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import FILE_NAME, Database
from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.messages import InputError
from concrete_desktop.tables.files.disk import write_bytes
from tests.support import FIXTURES

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")

STALLS_IN_A_FILE = """
import os, sys
from pathlib import Path
from concrete_desktop.tables.files.disk import write_bytes
os.fsync = lambda _: (print(flush=True), input())
write_bytes(Path(sys.argv[1]), b"new" * 100_000)
"""
STALLS_IN_THE_LIBRARY = """
import sys
from pathlib import Path
from concrete_desktop.library.database import Database
with Database(Path(sys.argv[1])).transaction() as connection:
    connection.execute("PRAGMA cache_size = 1")  # so that the change reaches the disk half made
    connection.execute("UPDATE kept_tables SET content = randomblob(5000000)")
    print(flush=True), input()
"""


def kill_when_stalled(script, path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as process:
        assert process.stdout.readline()
        process.kill()


def keep(home, content):
    with closing(Database(home)) as database:
        TableStore(database).save("key", "name", content)


def kept(home):
    with closing(Database(home)) as database:
        store = TableStore(database)
        return [store.content(key) for key in store.names()]


@contextmanager
def without_privileges():
    own = os.geteuid()
    os.seteuid(own or 65534)
    try:
        yield
    finally:
        os.seteuid(own)


def test_a_kill_while_a_file_is_saved(tmp_path):
    (path := tmp_path / "model.cdmodel").write_bytes(b"old")
    kill_when_stalled(STALLS_IN_A_FILE, path)
    assert path.read_bytes() == b"old"


def test_a_kill_while_the_library_is_saved(home):
    keep(home, b"old")
    kill_when_stalled(STALLS_IN_THE_LIBRARY, home)
    assert (home / FILE_NAME).stat().st_size > 1_000_000
    assert Backups(home).prepare() is None and kept(home) == [b"old"]


def test_a_full_disk_under_the_library(home, lab_model):
    keep(home, b"old")
    with closing(Database(home)) as database:
        with database.transaction() as connection:
            connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(InputError, match="disk is full"):
            ModelStore(database).add(lab_model)
        with pytest.raises(InputError, match="disk is full"):
            TableStore(database).save("key", "name", bytes(100_000))
    assert kept(home) == [b"old"]


@posix_only
def test_a_read_only_folder():
    with tempfile.TemporaryDirectory() as name:
        keep(home := Path(name), b"old")
        home.chmod(0o555)
        (home / FILE_NAME).chmod(0o444)
        with without_privileges():
            assert "No backup could be made" in str(Backups(home).prepare())
            assert kept(home) == [b"old"]
            with pytest.raises(InputError, match="readonly"):
                keep(home, b"new")
            with pytest.raises(InputError, match="Permission denied"):
                write_bytes(home / "out.csv", b"")


def test_a_target_that_another_program_has_locked(tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "out.xlsx").write_text("old")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(InputError, match="Close it in any other program"):
        write_bytes(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda old: b"",
        lambda old: b"x" * 999,
        lambda old: old[:9000],
        lambda old: old[:4096] + old[:3:-1],
    ],
    ids=["emptied", "foreign", "cut short", "scrambled"],
)
@pytest.mark.parametrize("backed_up", [True, False])
def test_a_damaged_library_is_set_aside_and_never_backed_up(home, spoil, backed_up):
    keep(home, b"old")
    backups = Backups(home)
    if backed_up:
        backups.rotate()
    backups.library.write_bytes(damaged := spoil(backups.library.read_bytes()))
    backups.rotate()
    assert "set aside unchanged" in str(backups.prepare())
    assert [path.read_bytes() for path in home.glob("damaged-*")] == [damaged]
    assert kept(home) == [b"old"] * backed_up and len(backups.rotating()) == backed_up


def test_backups_rotate_by_day_and_only_after_a_change(home):
    backups = Backups(home)
    backups.folder.mkdir(parents=True)
    for day in range(10, 25):
        for hour in (10, 11):
            (path := backups.folder / f"library-200001{day}-{hour}.sqlite").touch()
            os.utime(path, (0, 0))
    keep(home, b"old")
    os.utime(backups.library, (9, 9))
    backups.rotate()
    backups.rotate()
    names = [path.stem[-5:] for path in backups.rotating()[1:]]
    assert names == ["24-11", "24-10", *(f"{day}-11" for day in range(23, 15, -1))]


def test_a_library_is_backed_up_before_it_is_migrated(home, install_library):
    install_library(1)
    Backups(home).prepare()
    Database(home).close()
    with closing(sqlite3.connect(*Backups(home).rotating())) as copy:
        assert copy.execute("PRAGMA user_version").fetchone() == (1,)


def test_restoring_keeps_what_it_replaces_and_refuses_a_stranger(home, tmp_path):
    backups = Backups(home)
    keep(home, b"old")
    backups.save_copy(copy := tmp_path / "备份.sqlite")
    keep(home, b"new")
    with pytest.raises(InputError, match="not a Concrete Desktop library"):
        backups.restore(FIXTURES / "model_v1.cdmodel")
    backups.restore(copy)
    assert kept(home) == [b"old"]
    backups.restore(*backups.folder.glob("before-restoring-*"))
    assert kept(home) == [b"new"]


def test_a_clock_that_was_once_ahead_stops_no_backups(home):
    backups = Backups(home)
    keep(home, b"old")
    backups.rotate()
    ahead = backups.rotating()[0].rename(backups.folder / "library-29990101-000000-000000.sqlite")
    os.utime(ahead, (time.time() + 1e8,) * 2)
    keep(home, b"new")
    backups.rotate()
    backups.library.write_bytes(b"")
    backups.prepare()
    assert kept(home) == [b"new"]
