"""Where Windows differs. These run everywhere, with its part played where that is needed."""

import ctypes
import faulthandler
import logging
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from concrete_desktop import bundled
from concrete_desktop.library.fault_log import start_fault_log
from concrete_desktop.ui.only_window import OnlyWindow
from tests.support import python

THREADS_OF_A_LATE_BLAS = """
import sys
from threadpoolctl import threadpool_info
from concrete_desktop.cli.main import main

main(["check", sys.argv[1]])
before = threadpool_info()
import scipy.linalg
print([pool["num_threads"] for pool in threadpool_info() if pool not in before])
"""


def test_scipys_own_blas_takes_one_thread():
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    done = python("-c", THREADS_OF_A_LATE_BLAS, bundled.INVENTED_CORES, env=environment)
    assert done.stdout.splitlines()[-1] == "[1]", done.stderr


def test_piped_output_is_utf_8_whatever_the_code_page():
    command = ("-m", "concrete_desktop", "check", bundled.INVENTED_CORES, "--language", "zh_CN")
    done = python(*command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "40 行" in done.stdout


@pytest.mark.parametrize(("platform", "is_watched"), [("win32", False), ("linux", True)])
def test_native_faults_are_not_watched_on_windows(monkeypatch, platform, is_watched):
    watched = []
    logs = []
    monkeypatch.setattr(faulthandler, "enable", watched.append)
    monkeypatch.setattr(logging, "basicConfig", lambda stream, **_: logs.append(stream))
    monkeypatch.setattr(sys, "platform", platform)
    start_fault_log()
    logs[0].close()
    assert bool(watched) == is_watched


def test_a_second_start_lets_the_first_come_forward_before_asking_it_to(qapp, home, monkeypatch):
    second = OnlyWindow(home)
    second.requests.mkdir(parents=True)
    calls = []

    def allow(process):
        calls.append((process, list(second.requests.iterdir())))

    user32 = SimpleNamespace(AllowSetForegroundWindow=allow)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    second.hand_over(None)
    second.release()
    assert calls == [(-1, [])]


def test_a_request_that_a_virus_scanner_holds_is_taken_once(qapp, home, monkeypatch):
    first = OnlyWindow(home)
    first.requests.mkdir(parents=True)
    (first.requests / "second.open").write_bytes(b"table.csv")
    refusals = [PermissionError(), PermissionError()]
    unlink = Path.unlink

    def held(path):
        if refusals:
            raise refusals.pop()
        unlink(path)

    monkeypatch.setattr(Path, "unlink", held)
    asked = []
    first.asked.connect(asked.append)
    first.listen()
    assert asked == [Path("table.csv")]
    assert not list(first.requests.iterdir())
