"""Small pictures of the pulse's path and the hammer's direction."""

from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.survey.entries import DIRECT, SURFACE
from concrete_desktop.messages import tr
from concrete_desktop.ui import theme

_CENTRED = Qt.AlignmentFlag.AlignCenter
_ARROW = ((-18, 0, 18, 0), (6, -11, 18, 0), (6, 11, 18, 0))
_CHEVRON = ((-6, -12, 6, 0), (-6, 12, 6, 0))


def direction_icon(direction: str) -> QIcon:
    """An arrow that points as the hammer does."""
    way, _, angle = direction.partition(" ")
    return _strokes(_ARROW, int(angle or 0) * (-1 if way == "up" else 1), theme.now.ink)


def list_icon() -> QIcon:
    """For a field that can drop a list down."""
    return _strokes(_CHEVRON, 90, theme.now.muted)


@cache
def _strokes(lines: tuple[tuple[int, int, int, int], ...], degrees: int, colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 5, c=Qt.PenCapStyle.RoundCap))
        painter.translate(24, 24)
        painter.rotate(degrees)
        painter.drawLines([QLineF(*line) for line in lines])
    return QIcon(pixmap)


class PathDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._arrangement = ""
        self.setFixedSize(190, 170)

    def set_arrangement(self, arrangement: str) -> None:
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.now.muted))
            painter.setBrush(QColor(theme.now.faint))
            draw = {DIRECT: _draw_direct, SURFACE: _draw_surface}.get(
                self._arrangement, _draw_corner
            )
            words = draw(painter)
            painter.drawText(QRectF(0, 148, self.width(), 22), _CENTRED, words)


def _draw_corner(painter: QPainter) -> str:
    painter.drawRect(QRectF(50, 38, 125, 106))
    _pulse(
        painter,
        QPointF(140, 38),
        QPointF(50, 116),
        QRectF(129, 26, 22, 12),
        QRectF(38, 105, 12, 22),
    )
    _dimension(painter, QLineF(50, 20, 140, 20), QRectF(50, 0, 90, 18), "l1")
    _dimension(painter, QLineF(30, 38, 30, 116), QRectF(4, 38, 24, 78), "l2")
    painter.drawText(QRectF(98, 76, 16, 20), _CENTRED, "l")
    return tr("Corner: l = √(l1² + l2²)")


def _draw_direct(painter: QPainter) -> str:
    painter.drawRect(QRectF(40, 38, 110, 106))
    _pulse(
        painter, QPointF(40, 91), QPointF(150, 91), QRectF(28, 80, 12, 22), QRectF(150, 80, 12, 22)
    )
    _dimension(painter, QLineF(40, 24, 150, 24), QRectF(40, 2, 110, 18), "l")
    return tr("Direct: l as measured")


def _draw_surface(painter: QPainter) -> str:
    painter.drawRect(QRectF(10, 62, 170, 82))
    _pulse(
        painter, QPointF(35, 70), QPointF(155, 70), QRectF(24, 50, 22, 12), QRectF(144, 50, 22, 12)
    )
    _dimension(painter, QLineF(35, 38, 155, 38), QRectF(35, 16, 120, 18), "l")
    return tr("Surface: l = a + b t")


def _pulse(painter: QPainter, start: QPointF, end: QPointF, *transducers: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.BLUE))
    painter.drawRects(transducers)
    painter.setPen(QPen(QColor(theme.ORANGE), 2, Qt.PenStyle.DashLine))
    painter.drawLine(start, end)


def _dimension(painter: QPainter, line: QLineF, place: QRectF, name: str) -> None:
    painter.setPen(QColor(theme.now.ink))
    painter.drawLine(line)
    normal = line.normalVector().unitVector()
    tick = QPointF(normal.dx(), normal.dy()) * 4
    for end in (line.p1(), line.p2()):
        painter.drawLine(end - tick, end + tick)
    painter.drawText(place, _CENTRED, name)
