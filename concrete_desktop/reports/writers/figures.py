"""A document's figures, for any format. Sizes are in pixels at 96 to the inch."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from concrete_desktop.reports.document import ControlChart, Figure, Logo, PinnedPlan, ZoneChart
from concrete_desktop.reports.palette import INK, MUTED
from concrete_desktop.reports.writers import control_chart, pins, zone_chart
from concrete_desktop.reports.writers.fonts import drawable, report_font
from concrete_desktop.reports.writers.pictures import encoded, image_of

WIDTH = zone_chart.WIDTH
_PICTURE_SCALE = 3
_ZONE_CHART_SCALE = 2  # of which a large survey has many
_LINE = 22
_MARGIN = 10  # for a pin at the picture's edge
_ROOM = {PinnedPlan: QSizeF(WIDTH - 2 * _MARGIN, 760), Logo: QSizeF(320, 80)}


class Drawing:
    """A figure that is ready to paint, `WIDTH` wide."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self.scale = _ZONE_CHART_SCALE if isinstance(figure, ZoneChart) else _PICTURE_SCALE
        match figure:
            case ZoneChart():
                self.height = zone_chart.chart_height(figure)
            case ControlChart():
                self.height = control_chart.HEIGHT
            case PinnedPlan() | Logo():
                self._image = image_of(figure.picture, WIDTH * self.scale)
                size = QSizeF(self._image.size())
                size.scale(_ROOM[type(figure)], Qt.AspectRatioMode.KeepAspectRatio)
                self._area = QRectF(
                    (WIDTH - size.width()) / 2, _MARGIN, size.width(), size.height()
                )
                lines = 0 if isinstance(figure, Logo) else 2 if figure.pins else 1
                self.height = round(self._area.bottom()) + _MARGIN + lines * _LINE

    def paint(self, painter: QPainter) -> None:
        match figure := self._figure:
            case ZoneChart():
                zone_chart.paint_chart(painter, figure)
            case ControlChart():
                control_chart.paint_chart(painter, figure.chart, WIDTH)
            case PinnedPlan() | Logo():
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(self._area, self._image)
        if isinstance(figure, PinnedPlan):
            self._paint_marks(painter, figure)

    def picture(self) -> bytes:
        image = QImage(WIDTH * self.scale, self.height * self.scale, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            painter.scale(self.scale, self.scale)
            self.paint(painter)
        return encoded(image, is_photograph=isinstance(self._figure, PinnedPlan))

    def _paint_marks(self, painter: QPainter, plan: PinnedPlan) -> None:
        painter.setPen(QPen(QColor(MUTED), 0.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._area)
        if plan.pins:
            pins.paint_pins(painter, self._area, plan.pins)
            pins.paint_legend(painter, QRectF(0, self.height - 2 * _LINE, WIDTH, _LINE))
        painter.setFont(report_font(12, bold=True))
        painter.setPen(QColor(INK))
        caption = QRectF(0, self.height - _LINE, WIDTH, _LINE)
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, drawable(plan.caption))
