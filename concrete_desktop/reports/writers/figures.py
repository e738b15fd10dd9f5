"""A document's figures, for any format. Sizes are in pixels at 96 to the inch."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from concrete_desktop.reports.document import Figure, ZoneChart
from concrete_desktop.reports.writers import control_chart, zone_chart

WIDTH = zone_chart.WIDTH
PICTURE_SCALE = 3


def height_of(figure: Figure) -> int:
    if isinstance(figure, ZoneChart):
        return zone_chart.chart_height(figure)
    return control_chart.HEIGHT


def paint(painter: QPainter, figure: Figure) -> None:
    if isinstance(figure, ZoneChart):
        zone_chart.paint_chart(painter, figure)
    else:
        control_chart.paint_chart(painter, figure.chart, WIDTH)


def png_of(figure: Figure) -> bytes:
    size = WIDTH * PICTURE_SCALE, height_of(figure) * PICTURE_SCALE
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.scale(PICTURE_SCALE, PICTURE_SCALE)
        paint(painter, figure)
    QImageWriter(content := QBuffer(), b"png").write(image)
    return bytes(content.data().data())
