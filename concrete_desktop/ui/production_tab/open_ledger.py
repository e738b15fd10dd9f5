"""The ledger that is open. Every change is saved first, and then worked through."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from concrete_desktop.library.ledger_store import LedgerStore, packed
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import Message
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.production.forecasting.learning import learn
from concrete_desktop.production.keeping.ledger import Edit, Ledger
from concrete_desktop.production.keeping.reading import read_pours
from concrete_desktop.production.review import Review, review
from concrete_desktop.progress import Progress
from concrete_desktop.ui.jobs import JobRunner

_PAUSE_MS = 2000  # in typing, after which the model learns from the new results
_MOST_LOOSE_EDITS = 200
_MOST_UNDONE = 100
_CHANGE_THE_MODEL = ("standard", "age", "repeated_rows")


class OpenLedger(QObject):
    opened = Signal()  # another ledger, or none
    changed = Signal()  # its cells or its settings
    reviewed = Signal()
    leaving = Signal()  # the last chance to keep what is half typed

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
        self._loose_edits = 0
        self._history: list[Ledger | list[Edit]] = []
        self._loader = JobRunner(self)
        self._learner = JobRunner(self)
        self._reviewer = JobRunner(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._learn)
        self._loader.succeeded.connect(self._take_ledger)
        self._learner.succeeded.connect(self._take_model)
        self._reviewer.succeeded.connect(self._take_review)
        for runner in (self._loader, self._learner, self._reviewer):
            runner.failed.connect(self._take_problem)

    @property
    def is_up_to_date(self) -> bool:
        """Whether `review` has every change in it."""
        return self.review is not None and self._has_learned and not self._reviewer.busy

    @property
    def confirmed(self) -> frozenset[str]:
        return frozenset(self.remembered.confirmations())

    def open(self, key: str, ledger: Ledger | None = None) -> None:
        """A blank key opens none. `ledger` spares reading one that has just been stored."""
        self.close()
        self.key = key
        self.ledger = self.review = self.problem = None
        self._history = []
        if ledger:
            self._take_ledger(ledger)
        elif key:
            stored = self.store.load(key)
            self._loose_edits = len(stored.edits)
            self._loader.start(lambda _: stored.unpacked())
        self.opened.emit()

    def close(self) -> None:
        self.leaving.emit()
        self._pause.stop()
        for runner in (self._loader, self._learner, self._reviewer):
            runner.cancel()
        if self.ledger and self._loose_edits > _MOST_LOOSE_EDITS:
            self.store.replace_table(self.key, packed(self.ledger))
        self._loose_edits = 0

    def edit(self, edits: list[Edit]) -> None:
        assert self.ledger is not None
        if edits:
            inverse = [self.ledger.inverse(edit) for edit in reversed(edits)]
            self._apply(edits)
            self._remember(inverse)

    def replace_table(self, ledger: Ledger) -> None:
        """For a change of many cells, of columns or of the specimen."""
        assert self.ledger is not None
        before = self.ledger
        self._store_table(ledger)
        self._remember(before)

    def undo(self) -> None:
        self.leaving.emit()
        if self._history:
            step = self._history[-1]
            if isinstance(step, list):
                self._apply(step)
            else:
                self._store_table(step)
            self._history.pop()

    def set(self, **changes: Any) -> None:
        """Of the settings."""
        assert self.ledger is not None
        before = self.ledger.settings
        settings = replace(before, **changes)
        if settings != before:
            self.store.save_settings(self.key, settings)
            is_anew = any(getattr(before, n) != getattr(settings, n) for n in _CHANGE_THE_MODEL)
            self._show(replace(self.ledger, settings=settings), is_anew=is_anew)

    def _apply(self, edits: list[Edit]) -> None:
        assert self.ledger is not None
        ledger = self.ledger
        for edit in edits:
            ledger = ledger.edited(edit)
        self.store.add_edits(self.key, edits)
        self._loose_edits += len(edits)
        self._show(ledger, is_anew=False)
        self._pause.start()

    def _store_table(self, ledger: Ledger) -> None:
        assert self.ledger is not None
        self.store.replace_table(self.key, packed(ledger))
        self._loose_edits = 0
        self._show(replace(ledger, settings=self.ledger.settings), is_anew=True)

    def _remember(self, step: Ledger | list[Edit]) -> None:
        self._history = [*self._history[-_MOST_UNDONE:], step]

    def _show(self, ledger: Ledger, *, is_anew: bool) -> None:
        """Unless it `is_anew`, the present model serves until the next is ready."""
        self.ledger = ledger
        if is_anew or self.problem:
            self._has_learned = False
            self._reviewer.cancel()
            self._learn()
        elif self._has_learned:
            self._review()
        self.changed.emit()

    @Slot()
    def _learn(self) -> None:
        assert self.ledger is not None
        self._learner.start(partial(_learned, self.ledger))

    def _review(self) -> None:
        assert self.ledger is not None
        self._reviewer.start(partial(_reviewed, self.ledger, self._model))

    @Slot(object)
    def _take_ledger(self, ledger: Ledger) -> None:
        self._show(ledger, is_anew=True)

    @Slot(object)
    def _take_model(self, model: TrainedModel | None) -> None:
        self._model = model
        self._has_learned = True
        self._review()

    @Slot(object)
    def _take_review(self, found: Review) -> None:
        self.review = found
        self.problem = None
        self.reviewed.emit()

    @Slot(object)
    def _take_problem(self, problem: Message) -> None:
        self.review = None
        self.problem = problem
        self.reviewed.emit()


def _learned(ledger: Ledger, progress: Progress) -> TrainedModel | None:
    return learn(read_pours(ledger), progress)


def _reviewed(ledger: Ledger, model: TrainedModel | None, _: Progress) -> Review:
    found = review(read_pours(ledger), model)
    found.prepare()
    return found
