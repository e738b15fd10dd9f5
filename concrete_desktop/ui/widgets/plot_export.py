"""Saving a plot for print: on white, at a chosen size, as PNG at 300 dpi or as SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter, QPen
from PySide6.QtSvg import QSvgGenerator

from concrete_desktop.messages import tr
from concrete_desktop.tables.files.disk import write_bytes
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.plot_size_dialog import PlotSizeDialog
from concrete_desktop.ui.widgets.saving import save_in_background

DPI = 300
_MM_PER_INCH = 25.4
_CAPTION_FLAGS = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


def save_plot(plot: Plot) -> None:
    size = PlotSizeDialog.ask(plot, is_square=plot.is_square)
    kinds = {".png": tr("PNG picture, 300 dpi"), ".svg": tr("SVG drawing")}
    if size and (path := dialogs.file_to_save(plot, tr("Save the plot"), plot.heading, kinds)):
        save_in_background(plot, path, partial(_write, _drawn(plot, path, size), path))


def write_plot(plot: Plot, path: Path, millimetres: QSizeF) -> None:
    _write(_drawn(plot, path, millimetres), path)


def _write(drawn: QImage | bytes, path: Path) -> None:
    if isinstance(drawn, QImage):
        content = QBuffer()
        QImageWriter(content, b"png").write(drawn)
        drawn = bytes(content.data().data())
    write_bytes(path, drawn)


def _drawn(plot: Plot, path: Path, millimetres: QSizeF) -> QImage | bytes:
    # The plot is laid out as on a screen of that size, so that its text keeps its points.
    size = _dots(millimetres, plot.logicalDpiX())
    if path.suffix.lower() == ".svg":
        content = QBuffer()
        drawing = QSvgGenerator()
        drawing.setOutputDevice(content)
        drawing.setSize(size)
        drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
        drawing.setResolution(plot.logicalDpiX())
        _paint(plot, drawing, size, scale=1)
        return bytes(content.data().data())
    scale = DPI / plot.logicalDpiX()
    image = QImage(_dots(millimetres, DPI), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    image.setDevicePixelRatio(scale)
    _paint(plot, image, size, scale)
    dots_per_metre = round(DPI * 1000 / _MM_PER_INCH)
    image.setDotsPerMeterX(dots_per_metre)
    image.setDotsPerMeterY(dots_per_metre)
    return image


def _dots(millimetres: QSizeF, dpi: int) -> QSize:
    per_mm = dpi / _MM_PER_INCH
    return QSize(round(millimetres.width() * per_mm), round(millimetres.height() * per_mm))


def _paint(plot: Plot, device: QPaintDevice, size: QSize, scale: float) -> None:
    page = QRectF(0, 0, size.width(), size.height())
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(page, Qt.GlobalColor.white)
        painter.setFont(plot.font())
        painter.setPen(theme.ON_WHITE.ink)
        foot = page.adjusted(theme.GAP, 0, -theme.GAP, -theme.GAP)
        if plot.caption:
            height = painter.boundingRect(foot, _CAPTION_FLAGS, plot.caption).height()
            foot.setTop(foot.bottom() - height)
            painter.drawText(foot, _CAPTION_FLAGS, plot.caption)
            page.setBottom(foot.top())
        with _for_print(plot, page), _wider_pens(plot, scale / plot.devicePixelRatioF()):
            plot.scene().render(painter, page, page)


@contextmanager
def _for_print(plot: Plot, area: QRectF) -> Iterator[None]:
    # In export mode pyqtgraph draws each marker as a shape, and not from its cache of pixels.
    exported = [each for each in plot.scene().items() if hasattr(each, "setExportMode")]
    plot.colour(theme.ON_WHITE)
    plot.fit_frame(area)
    plot.scene().prepareForPaint()
    for each in exported:
        each.setExportMode(True, {"antialias": True})
    try:
        yield
    finally:
        for each in exported:
            each.setExportMode(False)
        plot.colour(theme.now)
        plot.fit_frame()


@contextmanager
def _wider_pens(plot: Plot, factor: float) -> Iterator[None]:
    """pyqtgraph's pens count the device's dots, so at 300 dpi their lines would be hairs."""
    pens: dict[pg.GraphicsItem, QPen] = {}
    for item in plot.scene().items():
        if isinstance(item, pg.PlotCurveItem) and item.opts["pen"] is not None:
            pens[item] = item.opts["pen"]
        elif isinstance(item, pg.InfiniteLine):
            pens[item] = item.pen
        elif isinstance(item, pg.AxisItem):
            pens[item] = item.pen()
    for item, pen in pens.items():
        wider = QPen(pen)
        wider.setWidthF(pen.widthF() * factor)
        item.setPen(wider)
    try:
        yield
    finally:
        for item, pen in pens.items():
            item.setPen(pen)
