"""Tabs whose pages are built when they are first shown or asked for."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QTabWidget, QWidget

Page = TypeVar("Page", bound=QWidget)


class OnDemandTabs(QTabWidget):
    """Unlike a `Lazy`, a page that is built is the tab's own widget."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: dict[int, Callable[[], QWidget]] = {}
        self.currentChanged.connect(self._build)

    def add(self, title: str, build: Callable[[], QWidget]) -> None:
        """The first page is built at once."""
        if self.count():
            self._waiting[self.addTab(QWidget(), title)] = build
        else:
            self.addTab(build(), title)

    def is_built(self, index: int) -> bool:
        return index not in self._waiting

    def built_pages(self) -> list[Any]:
        return [self.widget(index) for index in range(self.count()) if self.is_built(index)]

    def page(self, index: int, kind: type[Page]) -> Page:
        self._build(index)
        page = self.widget(index)
        assert isinstance(page, kind)
        return page

    @Slot(int)
    def _build(self, index: int) -> None:
        if self.is_built(index):
            return
        page = self._waiting.pop(index)()
        shown = self.currentIndex()
        stand_in = self.widget(index)
        focus = self.focusWidget()
        self.blockSignals(True)
        self.insertTab(index, page, self.tabText(index))
        self.setCurrentWidget(page if shown == index else self.currentWidget())
        self.removeTab(index + 1)
        self.blockSignals(False)
        stand_in.deleteLater()
        if focus is self.tabBar():
            focus.setFocus()
