"""Small widgets and layouts. No label here reads its text as markup."""

import html
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from concrete_desktop.messages import InputError
from concrete_desktop.ui import icons, theme

_BROWSING_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)
STRETCH = None
FILLING = 1000  # the stretch factor of a part that takes all spare room while it shows
# A part of a layout: a widget or a layout, alone or with its stretch factor, or `STRETCH`.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def set_look(widget: QWidget, look: str) -> None:
    """`look` picks a rule of the style sheet."""
    _set_style_property(widget, "look", look)


def set_tone(widget: QLabel, tone: str) -> None:
    """Colours the words as an "error", a "warning" or a "pass"."""
    _set_style_property(widget, "tone", tone)


def _set_style_property(widget: QWidget, name: str, value: str) -> None:
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def as_html(text: object) -> str:
    """For tooltips and Qt's own dialogs, which read markup, so that a user's text stays text."""
    return f"<p>{'<br>'.join(map(html.escape, str(text).splitlines()))}</p>"


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setProperty("look", look)
    return widget


def selectable(widget: QLabel) -> QLabel:
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


def caption(text: str, field: QWidget) -> QLabel:
    """A label whose Alt key goes to `field`."""
    widget = label(text)
    widget.setBuddy(field)
    field.setAccessibleName(text.replace("&", ""))
    return widget


def button(text: str, action: Callable[[], object], look: str = "", icon: str = "") -> QPushButton:
    """`look` may be "primary", for the one next step of a page, or "link"."""
    widget = QPushButton(text)
    if icon:
        icons.set_icon(widget, icon, "white" if look == "primary" else None)
    widget.setProperty("look", look)
    widget.setAutoDefault(True)  # so that Enter presses it
    widget.clicked.connect(lambda: action())
    return widget


def menu_button(
    text: str,
    *items: tuple[str, Callable[[], object]] | tuple[str, Callable[[], object], str],
    within: QWidget | None = None,
    icon: str = "",
) -> QPushButton:
    """An item is its words, its action, and perhaps a key that works while `within` shows."""
    widget = QPushButton(text)
    widget.setProperty("look", "menu")
    if icon:
        icons.set_icon(widget, icon)
    menu = QMenu(widget)
    for words, action, *keys in items:
        item = menu.addAction(words, action)
        if keys and within is not None:
            item.setShortcut(QKeySequence(keys[0]))
            within.addAction(item)
    widget.setMenu(menu)
    widget.setAutoDefault(True)
    return widget


def row(*parts: Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def boxed(layout: QLayout, margin: int = 0) -> QWidget:
    widget = QWidget()
    widget.setProperty("look", "sheet")
    layout.setContentsMargins(margin, margin, margin, margin)
    widget.setLayout(layout)
    return widget


def framed(layout: QLayout, look: str = "card", margin: int = theme.WIDE) -> QFrame:
    frame = QFrame()
    frame.setProperty("look", look)
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def without_margins(layout: QBoxLayout) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def _filled(layout: QBoxLayout, parts: Iterable[Part]) -> QBoxLayout:
    layout.setSpacing(theme.GAP)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        else:
            layout.addLayout(item, stretch)
    return layout


class Choice(QComboBox):
    """A drop-down of keys and their words."""

    def __init__(self, options: Iterable[tuple[object, object]] = (), letters: int = 12) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(30)
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[object, object]], key: object = None) -> None:
        """Shows `key` if it is among the options, or else the first."""
        self.clear()
        for option, words in options:
            self.addItem(str(words), option)
        self.setCurrentIndex(max(self.findData(key), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys open the list, so that the options passed on the way do not take effect."""
        plain = not event.modifiers() & Qt.KeyboardModifier.AltModifier
        if event.key() in _BROWSING_KEYS or (plain and event.text().isalnum()):
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a drop-down must not change it


class Banner(QLabel):
    """A message in the page, hidden when there is nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        selectable(self)
        self.hide()

    def say(self, message: object = None, look: str = "error") -> None:
        self.setText(str(message or ""))
        set_look(self, look)
        self.setVisible(bool(message))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Clears the banner, then shows any input error that the block raises."""
        self.say()
        try:
            yield
        except InputError as error:
            self.say(error.message)
