"""Closing waits for what is being saved, and for nothing else."""

import ctypes
import logging
import os
import sys
from contextlib import suppress

from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QProgressDialog, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.ui.jobs import JobRunner

_POLL_MS = 20


def finish_saving(window: QWidget) -> bool:
    """False if the window should stay open: a save failed, or the user would rather not wait."""
    if not _saving_runners(window):
        return True
    dialog = _SavingDialog(window)
    is_finished = dialog.exec() == QProgressDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_finished and not dialog.has_failed


def end_process(code: int) -> None:
    """At once. Python's own exit would wait for a fit that cannot be interrupted."""
    logging.shutdown()
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError):  # there may be none, or its reader has gone
            stream.flush()
    if sys.platform == "win32":
        # `os._exit` would run each library's clean-up, which may wait on a thread that it killed.
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.TerminateProcess(this_process, code)
    os._exit(code)


class _SavingDialog(QProgressDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.has_failed = False
        self.setWindowTitle("Concrete Desktop")
        self.setLabelText(tr("The window will close when saving has finished."))
        self.setCancelButtonText(tr("Keep it open"))
        self.setRange(0, 0)
        for runner in window.findChildren(JobRunner):
            if runner.must_finish:
                runner.failed.connect(self._note_failure)
        timer = QTimer(self, interval=_POLL_MS)
        timer.timeout.connect(self._accept_if_saved)
        self.finished.connect(timer.stop)
        timer.start()

    @Slot()
    def _note_failure(self) -> None:
        self.has_failed = True

    @Slot()
    def _accept_if_saved(self) -> None:
        if not _saving_runners(self._window):
            self.accept()


def _saving_runners(window: QWidget) -> list[JobRunner]:
    runners = window.findChildren(JobRunner)
    return [runner for runner in runners if runner.must_finish and runner.has_workers]
