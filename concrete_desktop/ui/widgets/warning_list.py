"""Warnings as a short list: one cause an item, and the most serious first."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.ui import icons, theme
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    boxed,
    button,
    column,
    label,
    row,
    selectable,
    set_look,
    set_tone,
    without_margins,
)

Action = Callable[[], object]

_MOST_ITEMS = 100  # each is a widget
_MOST_LINES = 9  # a longer list scrolls


class WarningList(QWidget):
    """It shows its first `short` items and offers the rest. It is hidden while it is empty."""

    def __init__(self, short: int = 3) -> None:
        super().__init__()
        self._short = short
        self._is_open = False
        self._items: list[tuple[str, str]] = []
        self._links: Mapping[str, Action] = {}
        self._rows: list[_Item] = []
        self._list = column(STRETCH)
        self._list.setSpacing(theme.TIGHT)
        self._area = _FittedArea(boxed(self._list))
        self.more_button = button("", self._toggle, "link")
        layout = without_margins(column(self._area, row(self.more_button, STRETCH)))
        layout.setSpacing(0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    @property
    def texts(self) -> list[str]:
        """Of every item, showing or not."""
        return [text for text, _ in self._items]

    def text(self) -> str:
        return "\n".join(self.texts)

    def say(
        self,
        errors: Iterable[object] = (),
        warnings: Iterable[object] = (),
        notes: Iterable[object] = (),
        links: Mapping[str, Action] | None = None,
    ) -> None:
        """`links` lead from an item, by its text, to what it is about."""
        self._links = links or {}
        looks: dict[str, str] = {}
        for look, messages in (("error", errors), ("warning", warnings), ("info", notes)):
            for message in filter(None, messages):
                looks.setdefault(str(message), look)
        self._items = list(looks.items())
        self._show()

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._show()

    def _show(self) -> None:
        hidden = len(self._items) - self._short
        shown = self._items[: _MOST_ITEMS if self._is_open else self._short]
        if self._is_open and len(self._items) > _MOST_ITEMS:
            shown.append((tr("And {n} more.", n=len(self._items) - _MOST_ITEMS), "info"))
        while len(self._rows) < len(shown):
            self._rows.append(_Item())
            self._list.insertWidget(len(self._rows) - 1, self._rows[-1])
        for place, item in enumerate(self._rows):
            item.setVisible(place < len(shown))
            if place < len(shown):
                text, look = shown[place]
                item.say(text, look, self._links.get(text))
        words = tr("Show fewer") if self._is_open else tr("Show {n} more", n=hidden)
        self.more_button.setText(words)
        self.more_button.setVisible(hidden > 0)
        self.setVisible(bool(self._items))
        self._area.updateGeometry()


class _Item(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._sign = label()
        self._sign.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words = selectable(label(wrap=True))
        self._action: Action | None = None
        self._link = button(tr("Show"), lambda: self._action and self._action(), "link")
        layout = row(self._sign, (self._words, 1), self._link)
        layout.setContentsMargins(theme.GAP, theme.TIGHT, theme.GAP, theme.TIGHT)
        self.setLayout(layout)

    def say(self, text: str, look: str, action: Action | None) -> None:
        self._words.setText(text)
        self._action = action
        self._link.setVisible(action is not None)
        if self.property("look") != look:
            colours = {"error": theme.now.error_text, "warning": theme.now.warning_text}
            self._sign.setPixmap(icons.picture(look, colours.get(look, theme.now.accent)))
            set_tone(self._words, look)
            set_look(self, look)


class _FittedArea(QScrollArea):
    """As tall as its wrapped lines, up to a limit."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        most = _MOST_LINES * (self.fontMetrics().height() + theme.TIGHT)
        return QSize(200, min(self._content.heightForWidth(self.width()), most))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(200, 3 * self.fontMetrics().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
