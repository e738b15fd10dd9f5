"""Pages that are built when first needed, so that the window opens sooner."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabWidget, QWidget

Page = TypeVar("Page", bound=QWidget)


class Lazy(QWidget, Generic[Page]):
    def __init__(self, build: Callable[[], Page]) -> None:
        super().__init__()
        self._build = build
        self.built: Page | None = None
        self._layout = QStackedLayout(self)

    @property
    def page(self) -> Page:
        if self.built is None:
            self.built = self._build()
            self._layout.addWidget(self.built)
            self.setFocusProxy(self.built)
            self.built.show()
        return self.built

    def showEvent(self, event: QShowEvent) -> None:
        self.page.show()

    def hasHeightForWidth(self) -> bool:
        """A page takes the room there is. Asking would wrap the words of every hidden page."""
        return False


class LazyTabs(QTabWidget):
    def add(self, title: str, build: Callable[[], Page]) -> Lazy[Page]:
        holder = Lazy(build)
        self.addTab(holder, title)
        return holder

    def built_pages(self) -> list[Any]:
        holders: list[Any] = [self.widget(index) for index in range(self.count())]
        return [holder.built for holder in holders if holder.built]

    def index_of(self, page: QWidget) -> int:
        """Of a page, or of its holder."""
        return self.indexOf(page if isinstance(page, Lazy) else page.parentWidget() or page)

    def setCurrentWidget(self, page: QWidget) -> None:
        self.setCurrentIndex(self.index_of(page))
