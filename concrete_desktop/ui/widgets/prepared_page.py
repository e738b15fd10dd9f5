"""A page that is built once a worker has loaded its modules and what it is to show."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QShowEvent

from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.right_of_way import before_each_import
from concrete_desktop.ui.widgets.lazy import Lazy, Page


class PreparedPage(Lazy[Page]):
    """Asking for `page` waits for no worker: `build` then gets None, and loads for itself."""

    def __init__(self, prepare: Callable[[], object], build: Callable[[Any], Page]) -> None:
        super().__init__(lambda: self._unshown or build(None))
        self._prepare = prepare
        self._build_from = build
        self._unshown: Page | None = None
        self._waiting: list[Callable[[Page], object]] = []
        self._runner = JobRunner(self)
        self._runner.succeeded.connect(self._build_on)
        self._runner.failed.connect(self._build_unprepared)

    @property
    def page(self) -> Page:
        self._runner.cancel()
        page = super().page
        if self.window().focusWidget() is self:
            page.setFocus()
        while self._waiting:
            self._waiting.pop(0)(page)
        return page

    def when_built(self, action: Callable[[Page], object]) -> None:
        if self.built is None:
            self._waiting.append(action)
            self._start()
        else:
            action(self.built)

    def showEvent(self, event: QShowEvent) -> None:
        self._start()

    def _start(self) -> None:
        if not (self.built or self._unshown or self._runner.busy):
            self._runner.start(lambda _: self._prepare_without_giving_way())

    def _prepare_without_giving_way(self) -> object:
        before_each_import(None)  # the window may be waiting for one of the same modules
        return self._prepare()

    @Slot(object)
    def _build_on(self, prepared: object) -> None:
        """Building it and painting it each take 50 ms, so the window has a turn between."""
        self._unshown = self._build_from(prepared)
        self._unshown.setParent(self)
        QTimer.singleShot(0, self, lambda: self.page.show())

    @Slot()
    def _build_unprepared(self) -> None:
        """The page meets the same trouble, and has a place to say so."""
        self._build_on(None)
