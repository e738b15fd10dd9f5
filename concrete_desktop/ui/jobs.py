"""Running a plain function in a worker thread, with progress and Cancel."""

import atexit
import traceback
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal, Slot

from concrete_desktop.messages import InputError, msg
from concrete_desktop.progress import Cancelled, Progress, Step
from concrete_desktop.ui import qt_types
from concrete_desktop.ui.right_of_way import BEAT_MS, RightOfWay, before_each_import

Work = Callable[[Progress], object]

_POLL_MS = 40


class _Worker(QThread):
    """Touches no Qt object: it leaves data where the window's thread collects it."""

    def __init__(self, work: Work, window: RightOfWay, parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._window = window
        self.steps: deque[Step] = deque()
        self.stop_wanted = False
        self.result: object = None
        self.error: BaseException | None = None

    def run(self) -> None:
        qt_types.wait_until_made()
        self._give_way()  # to whatever the window has begun to show
        before_each_import(self._give_way)
        try:
            self.result = self._work(self._report)
        except Cancelled as error:
            _clear_frames(error)
            self.error = Cancelled()
        except BaseException as error:  # a native library's panic is no Exception
            self.error = error

    def _give_way(self) -> None:
        self._window.give_way(unless=lambda: self.stop_wanted)

    def _report(self, step: Step) -> None:
        self._give_way()
        if self.stop_wanted:
            raise Cancelled
        self.steps.append(step)


def _clear_frames(error: BaseException | None) -> None:
    """They hold a job's arrays in cycles, which are seldom collected."""
    while error is not None:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


# Cancelled workers that have outlived their runners. Destroying one that runs aborts the program.
_abandoned: list[_Worker] = []


def is_abandoned_work_running() -> bool:
    _abandoned[:] = [worker for worker in _abandoned if not worker.isFinished()]
    return bool(_abandoned)


@atexit.register
def wait_for_abandoned_work() -> None:
    while _abandoned:
        _abandoned[-1].wait()
        _abandoned.pop()


class JobRunner(QObject):
    """Runs one job at a time. Each ends in exactly one of the three terminal signals."""

    progressed = Signal(object)  # the steps since the last signal
    succeeded = Signal(object)
    failed = Signal(object)  # a Message
    cancelled = Signal()

    def __init__(self, parent: QObject, *, must_finish: bool = False) -> None:
        """Closing the window waits for a job that `must_finish`, such as a save.

        Any other job may be cut off anywhere, so it must write nothing.
        """
        super().__init__(parent)
        self.must_finish = must_finish
        self._current: _Worker | None = None
        self._workers: list[_Worker] = []
        self._is_shut_down = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._window = RightOfWay()
        self._heart = QTimer(self, interval=BEAT_MS)
        self._heart.setTimerType(Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._window.beat)

    @property
    def busy(self) -> bool:
        return self._current is not None

    @property
    def has_workers(self) -> bool:
        """Unlike `busy`, this counts a cancelled job that has not yet stopped."""
        return bool(self._workers)

    def start(self, work: Work) -> None:
        self.cancel()
        if self._is_shut_down:  # a thread that outlives its window aborts the program
            return
        self._current = _Worker(work, self._window, self)
        self._workers.append(self._current)
        qt_types.start_making()
        self._window.expect_a_beat()
        self._current.start()
        self._timer.start()
        self._heart.start()

    @Slot()
    def cancel(self) -> None:
        """Frees the window at once. The worker stops at its next report, unheard."""
        if self._current is not None:
            self._current.stop_wanted = True
            self._current = None
            self.cancelled.emit()

    def shut_down(self) -> None:
        """Before the runner's owner is destroyed."""
        self._is_shut_down = True
        qt_types.finish_making()
        if self.must_finish:
            for worker in self._workers:
                worker.wait()
        else:
            self.cancel()
            self._abandon_workers()

    def _abandon_workers(self) -> None:
        """One fit, or one call of LAPACK, cannot be interrupted."""
        for worker in self._workers:
            worker.setParent(None)
        _abandoned.extend(self._workers)
        self._workers.clear()

    @Slot()
    def _poll(self) -> None:
        ended = [worker for worker in self._workers if worker.isFinished()]
        for worker in ended:
            self._workers.remove(worker)
            worker.deleteLater()
        if not self._workers:
            self._timer.stop()
            self._heart.stop()
        if (current := self._current) is None:
            return
        if steps := [current.steps.popleft() for _ in range(len(current.steps))]:
            self.progressed.emit(steps)
        if current in ended and current is self._current:
            self._current = None
            self._deliver(current)

    def _deliver(self, worker: _Worker) -> None:
        if worker.error is None:
            self.succeeded.emit(worker.result)
        elif isinstance(worker.error, InputError):
            self.failed.emit(worker.error.message)
        else:
            self.failed.emit(msg("The work stopped because of an unexpected error."))
            raise worker.error


def shut_down_runners(owner: QObject) -> None:
    for runner in owner.findChildren(JobRunner):
        runner.shut_down()
