"""The one set of icons: line drawings in `resources/icons`, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from concrete_desktop import bundled
from concrete_desktop.ui import theme

SIZE = 16


def icon(name: str, colour: str | None = None) -> QIcon:
    return QIcon(picture(name, colour))


def set_icon(button: QAbstractButton, name: str, colour: str | None = None) -> None:
    """With a gap before any words, which a style sheet cannot give."""
    drawn = picture(name, colour)
    size = QSize(SIZE + (theme.TIGHT if button.text() else 0), SIZE)
    spaced = QPixmap(size * drawn.devicePixelRatio())
    spaced.setDevicePixelRatio(drawn.devicePixelRatio())
    spaced.fill("transparent")
    with QPainter(spaced) as painter:
        painter.drawPixmap(0, 0, drawn)
    button.setIcon(spaced)
    button.setIconSize(size)


def picture(name: str, colour: str | None = None, size: int = SIZE) -> QPixmap:
    scale = max(screen.devicePixelRatio() for screen in QApplication.screens())
    drawn = QPixmap(QSize(size, size) * scale)
    drawn.fill("transparent")
    drawing = _drawing(name).replace(theme.GREY, colour or theme.now.muted)
    with QPainter(drawn) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    drawn.setDevicePixelRatio(scale)
    return drawn


@cache
def _drawing(name: str) -> str:
    return (bundled.ICONS / f"{name}.svg").read_text(encoding="utf-8")
