"""A plan with its pins, which the mouse or the keyboard can set and move."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.reports.document import Pin
from concrete_desktop.reports.writers import pins
from concrete_desktop.ui import theme

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_ZOOM_KEYS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_STEP_PIXELS = 20
_FINE_STEP_PIXELS = 2
_ZOOM_STEP = 1.4
_MOST_ZOOM = 8
_LEGEND_HEIGHT = 24
_REACH = 2 * pins.RADIUS


class PlanView(QWidget):
    placed = Signal(float, float)  # as shares of the picture, for the current member
    moved = Signal(str, float, float)  # the pin of the member with this key
    pin_chosen = Signal(str)
    removal_wanted = Signal()
    step_wanted = Signal(int)  # to another member

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Plan"))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._image = QImage()
        self._shown = QImage()  # at the size that it was last drawn at
        self._pins: dict[str, Pin] = {}
        self._current = ""
        self._dragged = ""
        self._zoom = 1.0
        self._crosshair = QPointF(0.5, 0.5)
        self._anchor = QPointF(0.5, 0.5)  # the point of the picture that a zoom leaves in place

    @Slot(object)
    def show_picture(self, image: QImage) -> None:
        self._image = self._shown = image
        self._zoom = 1.0
        self.update()

    def show_pins(self, by_member: dict[str, Pin], current: str) -> None:
        is_new = current != self._current or current not in self._pins
        if is_new and current in by_member and not self._dragged:
            self._move_crosshair(QPointF(by_member[current].x, by_member[current].y))
        self._pins = by_member
        self._current = current
        self.update()

    def area(self) -> QRectF:
        """Where the picture is drawn."""
        room = QSizeF(self.width(), self.height() - _LEGEND_HEIGHT)
        size = (
            QSizeF(self._image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio) * self._zoom
        )
        spare = room - size
        x = spare.width() * (0.5 if spare.width() >= 0 else self._anchor.x())
        y = spare.height() * (0.5 if spare.height() >= 0 else self._anchor.y())
        return QRectF(QPointF(x, y), size)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        area = self.area()
        with QPainter(self) as painter:
            painter.drawImage(area, self._at_size(area))
            pins.paint_pins(painter, area, list(self._pins.values()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.ORANGE), 2))
            if self._current in self._pins:
                centre = pins.pin_centre(area, self._pins[self._current])
                painter.drawEllipse(centre, _REACH, _REACH)
            if self.hasFocus():
                centre = self._point_of(self._crosshair)
                arms = (QPointF(_REACH, 0), QPointF(0, _REACH))
                painter.drawLines([QLineF(centre - arm, centre + arm) for arm in arms])
            legend = QRectF(0, self.height() - _LEGEND_HEIGHT, self.width(), _LEGEND_HEIGHT)
            painter.fillRect(legend, Qt.GlobalColor.white)
            pins.paint_legend(painter, legend)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self.area()
        is_on_picture = not self._image.isNull() and area.contains(event.position())
        if event.button() != Qt.MouseButton.LeftButton or not is_on_picture:
            return
        self._crosshair = self._share_of(event.position())
        distances = {
            key: QLineF(pins.pin_centre(area, pin), event.position()).length()
            for key, pin in self._pins.items()
        }
        nearest = min(distances, key=distances.__getitem__, default="")
        if nearest and distances[nearest] <= pins.RADIUS + 2:
            self._dragged = nearest
            self.pin_chosen.emit(nearest)
        else:
            self.placed.emit(self._crosshair.x(), self._crosshair.y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if pin := self._pins.get(self._dragged):
            self._crosshair = self._share_of(event.position())
            self._pins[self._dragged] = replace(pin, x=self._crosshair.x(), y=self._crosshair.y())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        key = self._dragged
        self._dragged = ""
        if pin := self._pins.get(key):
            self.moved.emit(key, pin.x, pin.y)

    def wheelEvent(self, event: QWheelEvent) -> None:
        room = QSizeF(self.width(), self.height() - _LEGEND_HEIGHT)
        at = event.position()
        self._anchor = _within(QPointF(at.x() / room.width(), at.y() / room.height()))
        self._zoom_by(event.angleDelta().y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in _ARROWS and not self._image.isNull():
            is_fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            step = QPointF(*_ARROWS[key]) * (_FINE_STEP_PIXELS if is_fine else _STEP_PIXELS)
            self._move_crosshair(self._share_of(self._point_of(self._crosshair) + step))
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.placed.emit(self._crosshair.x(), self._crosshair.y())
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self.removal_wanted.emit()
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            self.step_wanted.emit(1 if key == Key.Key_PageDown else -1)
        elif key in _ZOOM_KEYS:
            self._anchor = self._crosshair
            self._zoom_by(_ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def _at_size(self, area: QRectF) -> QImage:
        """Scaled down smoothly, as a painter would drop a drawing's thin lines."""
        width = min(round(area.width() * self.devicePixelRatioF()), self._image.width())
        if self._shown.width() != width:
            self._shown = self._image.scaledToWidth(
                width, Qt.TransformationMode.SmoothTransformation
            )
        return self._shown

    def _move_crosshair(self, share: QPointF) -> None:
        self._crosshair = self._anchor = share  # which keeps it in sight
        self.update()

    def _zoom_by(self, steps: float) -> None:
        self._zoom = min(max(self._zoom * _ZOOM_STEP**steps, 1), _MOST_ZOOM)
        self.update()

    def _point_of(self, share: QPointF) -> QPointF:
        area = self.area()
        return area.topLeft() + QPointF(share.x() * area.width(), share.y() * area.height())

    def _share_of(self, point: QPointF) -> QPointF:
        area = self.area()
        offset = point - area.topLeft()
        return _within(QPointF(offset.x() / area.width(), offset.y() / area.height()))


def _within(share: QPointF) -> QPointF:
    return QPointF(min(max(share.x(), 0), 1), min(max(share.y(), 0), 1))
