"""The ledger that is open: its changes, their saving, and its review, which follows them."""

import threading
import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from concrete_desktop.library.ledger_store import LedgerStore, packed
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import InputError, Message
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.keeping.ledger import Edit, Ledger
from concrete_desktop.production.settings import LedgerSettings
from concrete_desktop.progress import Progress, Step, silent
from concrete_desktop.ui.jobs import JobRunner

if TYPE_CHECKING:
    from concrete_desktop.production.pours import Pours
    from concrete_desktop.production.review import Review

_PAUSE_MS = 2000  # in typing, after which the model learns from the new results
_HEAD_START = 0.03  # seconds, in which the window begins to draw a change
_MOST_LOOSE_EDITS = 200
_MOST_UNDONE = 100
_CHANGE_THE_MODEL = ("standard", "age", "repeated_rows")

_Change = Ledger | list[Edit]  # of undoing or redoing: a whole table, or cells


class _TableSave:
    """It runs once, in whichever thread comes first. Another thread waits for it."""

    def __init__(self, store: LedgerStore, key: str, ledger: Ledger, before: Ledger) -> None:
        self.before = before
        self._write = partial(store.replace_table, key)
        self._ledger = ledger
        self._lock = threading.Lock()
        self._has_run = False
        self._error: InputError | None = None

    def run(self, progress: Progress = silent) -> None:
        with self._lock:
            if not self._has_run:
                try:
                    self._write(packed(self._ledger, progress))
                except InputError as error:
                    self._error = error
                self._has_run = True
        if self._error:
            raise self._error


class OpenLedger(QObject):
    """A typed cell is saved before it is shown. A whole table is saved by a worker, meanwhile."""

    opened = Signal()  # another ledger, or none
    changed = Signal()  # its cells or its settings
    reviewed = Signal()
    leaving = Signal()  # the last chance to keep what is half typed
    not_saved = Signal(object)  # why a change of the whole table was taken back

    def __init__(self, store: LedgerStore, remembered: Remembered, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self.remembered = remembered
        self.key = ""
        self.ledger: Ledger | None = None
        self.review: Review | None = None
        self.problem: Message | None = None  # why there is no review
        self._model: TrainedModel | None = None
        self._has_learned = False
        self._has_many_edits = False
        self._save: _TableSave | None = None  # that may still be running
        self._undoable: list[_Change] = []
        self._redoable: list[_Change] = []
        self._loader = JobRunner(self)
        self._saver = JobRunner(self, must_finish=True)
        self._learner = JobRunner(self)
        self._reviewer = JobRunner(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._learn)
        self._loader.succeeded.connect(self._take_ledger)
        self._saver.succeeded.connect(self._end_saving)
        self._saver.failed.connect(self._end_saving)
        self._learner.succeeded.connect(self._take_model)
        self._reviewer.succeeded.connect(self._take_review)
        for runner in (self._loader, self._learner, self._reviewer):
            runner.failed.connect(self._take_problem)

    @property
    def is_up_to_date(self) -> bool:
        """Whether `review` has every change in it."""
        return self.review is not None and self._has_learned and not self._reviewer.busy

    @property
    def settings(self) -> LedgerSettings:
        assert self.ledger is not None
        return self.ledger.settings

    @property
    def confirmed(self) -> frozenset[str]:
        return frozenset(self.remembered.confirmations())

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def open(self, key: str, ledger: Ledger | None = None) -> None:
        """A blank key opens none. `ledger` spares reading one that has just been stored."""
        self.close()
        stored = self.store.load(key) if key and not ledger else None
        self.key = key
        self.ledger = self.review = self.problem = None
        self._undoable = []
        self._redoable = []
        self._has_many_edits = stored is not None and len(stored.edits) > _MOST_LOOSE_EDITS
        if ledger:
            self._take_ledger(ledger)
        elif stored:
            self._loader.start(lambda _: stored.unpacked())
        self.opened.emit()

    def close(self) -> None:
        self.leaving.emit()
        self._finish_saving()
        self._pause.stop()
        for runner in (self._loader, self._learner, self._reviewer):
            runner.cancel()

    def edit(self, edits: list[Edit]) -> None:
        if edits:
            self._change(edits)

    def replace_table(self, ledger: Ledger) -> None:
        """For a change of many cells, of columns or of the specimen."""
        self._change(ledger)

    def undo(self) -> None:
        self._retrace(self._undoable, self._redoable)

    def redo(self) -> None:
        self._retrace(self._redoable, self._undoable)

    def set(self, **changes: Any) -> None:
        """Of the settings."""
        self.replace_settings(replace(self.settings, **changes))

    def replace_settings(self, settings: LedgerSettings) -> None:
        assert self.ledger is not None
        before = self.settings
        if settings != before:
            self.store.save_settings(self.key, settings)
            is_anew = any(getattr(before, n) != getattr(settings, n) for n in _CHANGE_THE_MODEL)
            self._show(replace(self.ledger, settings=settings), is_anew=is_anew)

    def _change(self, step: _Change) -> None:
        inverse = self._take(step)
        self._undoable[:] = [*self._undoable[-_MOST_UNDONE:], inverse]
        self._redoable.clear()
        self.changed.emit()

    def _retrace(self, steps: list[_Change], inverses: list[_Change]) -> None:
        self.leaving.emit()
        if steps:
            inverses.append(self._take(steps[-1]))
            steps.pop()
            self.changed.emit()

    def _take(self, step: _Change) -> _Change:
        """Gives the step that takes it back."""
        before = self.ledger
        assert before is not None
        self._finish_saving()  # or this change could be stored before the one that it follows
        if isinstance(step, Ledger):
            self._start_saving(step, before)
            self._work_through(replace(step, settings=before.settings), is_anew=True)
            return before
        edited = before.edited(*step)
        self.store.add_edits(self.key, step)
        self._work_through(edited, is_anew=False)
        self._pause.start()
        return before.inverse(step)

    def _start_saving(self, ledger: Ledger, before: Ledger) -> None:
        self._save = _TableSave(self.store, self.key, ledger, before)
        self._saver.start(self._save.run)

    def _finish_saving(self) -> None:
        """If the save failed, the window goes back to what the library holds."""
        if (save := self._save) is None:
            return
        self._save = None
        self._saver.cancel()
        try:
            save.run()
        except InputError:
            self._undoable.clear()
            self._redoable.clear()
            self._show(replace(save.before, settings=self.settings), is_anew=True)
            raise

    @Slot()
    def _end_saving(self) -> None:
        try:
            self._finish_saving()
        except InputError as error:
            self.not_saved.emit(error.message)

    def _show(self, ledger: Ledger, *, is_anew: bool) -> None:
        self._work_through(ledger, is_anew=is_anew)
        self.changed.emit()

    def _work_through(self, ledger: Ledger, *, is_anew: bool) -> None:
        """Unless it `is_anew`, the present model serves until the next is ready."""
        self.ledger = ledger
        if is_anew or self.problem:
            self._has_learned = False
            self._reviewer.cancel()
            self._learn()
        elif self._has_learned:
            self._review()

    @Slot()
    def _learn(self) -> None:
        assert self.ledger is not None
        self._learner.start(partial(_learned, self.ledger))

    def _review(self, pours: "Pours | None" = None) -> None:
        assert self.ledger is not None
        self._reviewer.start(partial(_reviewed, self.ledger, pours, self._model))

    @Slot(object)
    def _take_ledger(self, ledger: Ledger) -> None:
        self._show(ledger, is_anew=True)
        if self._has_many_edits:  # which each opening would have to make again
            self._start_saving(ledger, ledger)

    @Slot(object)
    def _take_model(self, learned: "tuple[Ledger, Pours, TrainedModel | None]") -> None:
        ledger, pours, self._model = learned
        self._has_learned = True
        self._review(pours if ledger is self.ledger else None)

    @Slot(object)
    def _take_review(self, found: "Review") -> None:
        self.review = found
        self.problem = None
        self.reviewed.emit()

    @Slot(object)
    def _take_problem(self, problem: Message) -> None:
        self.review = None
        self.problem = problem
        self.reviewed.emit()


# These run in workers, and import there what the window opens without.
def _learned(ledger: Ledger, progress: Progress) -> "tuple[Ledger, Pours, TrainedModel | None]":
    from concrete_desktop.production.learning.learning import learn

    pours = _read(ledger, progress)
    return ledger, pours, learn(pours, progress)


def _reviewed(
    ledger: Ledger, pours: "Pours | None", model: TrainedModel | None, progress: Progress
) -> "Review":
    from concrete_desktop.production.review import review

    found = review(_read(ledger, progress) if pours is None else pours, model)
    progress(Step(0.9))
    found.prepare()
    return found


def _read(ledger: Ledger, progress: Progress) -> "Pours":
    from concrete_desktop.production.keeping.reading import read_pours

    time.sleep(_HEAD_START)
    progress(Step(0.0))  # which waits while the window draws, and ends a job that is outdated
    pours = read_pours(ledger)
    progress(Step(0.0))
    return pours
