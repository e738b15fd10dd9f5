"""Users' drawings, photographs and logos, as a survey keeps them."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.tables.files.disk import protect, read_bytes

LONGEST_PLAN_PIXELS = 3500  # an A4 page at 300 to the inch
LONGEST_LOGO_PIXELS = 800
MOST_MEGAPIXELS = 60
_FORMATS = (b"png", b"jpeg", b"bmp", b"tiff", b"webp")
_MOST_PNG_BYTES = 1_500_000  # over which it is a photograph, and better kept as JPEG
_JPEG_QUALITY = 88
_QUICK_PNG = 75  # as a quality, which for PNG only trades size for time


def read_picture(path: Path, longest: int = LONGEST_PLAN_PIXELS) -> bytes:
    """Upright, on white, and without what a camera adds, such as where it was."""
    content = read_bytes(path)
    protect(path)
    try:
        image = image_of(content, longest)
    except InputError as error:
        raise InputError(located(error.message, path.name)) from error
    plain = QImage(image.size(), QImage.Format.Format_RGB32)
    plain.fill("white")
    with QPainter(plain) as painter:
        painter.drawImage(plain.rect(), image)
    if not content.startswith(b"\xff\xd8") and len(png := encoded(plain)) <= _MOST_PNG_BYTES:
        return png
    return encoded(plain, is_photograph=True)


def image_of(content: bytes, longest: int = LONGEST_PLAN_PIXELS) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()) not in _FORMATS:
        raise InputError(msg("this is not a picture. Save the drawing or its PDF as PNG or JPEG"))
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        cause = msg("the picture is over the limit of {most} megapixels", most=MOST_MEGAPIXELS)
        raise InputError(cause)
    if max(size.width(), size.height()) > longest:
        smaller = size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise InputError(msg("the picture is damaged"))
    return image


def encoded(image: QImage, *, is_photograph: bool = False) -> bytes:
    writer = QImageWriter(content := QBuffer(), b"jpeg" if is_photograph else b"png")
    writer.setQuality(_JPEG_QUALITY if is_photograph else _QUICK_PNG)
    writer.write(image)
    return bytes(content.data().data())
