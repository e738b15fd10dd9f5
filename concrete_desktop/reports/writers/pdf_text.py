"""Text for a PDF page: wrapped, measured and drawn as it is, and never read as markup."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QFontMetricsF, QPainter, QTextLayout, QTextOption

from concrete_desktop.reports.text import Mark, Marked, runs
from concrete_desktop.reports.writers.fonts import drawable, report_font

_LINE_SPACING = 1.28
_RAISED_SIZE = 0.72
_RAISED_BY = 0.38
_STRUCK_AT = 0.33


class TextLine(NamedTuple):
    runs: list[tuple[Mark, str]]
    width: float


class Typeface:
    """One size and weight. It remembers what it has wrapped, as tables repeat their figures."""

    def __init__(self, size: int, *, bold: bool = False) -> None:
        self.size = size
        self.line_height = size * _LINE_SPACING
        self.font = report_font(size, bold=bold)
        self.metrics = QFontMetricsF(self.font)
        self._raised = report_font(round(size * _RAISED_SIZE), bold=bold)
        self._wrapped: dict[tuple[str, float], list[TextLine]] = {}

    def wrap(self, text: str, width: float) -> list[TextLine]:
        if (text, width) not in self._wrapped:
            parts = runs(text) if isinstance(text, Marked) else [(Mark.PLAIN, text)]
            parts = [(mark, drawable(words)) for mark, words in parts]
            self._wrapped[text, width] = list(self._lines(parts, width))
        return self._wrapped[text, width]

    def draw(self, painter: QPainter, line: TextLine, x: float, top: float) -> None:
        """The painter must have this typeface's font."""
        base = top + self.size
        for mark, words in line.runs:
            if mark is Mark.RAISED:
                painter.setFont(self._raised)
                painter.drawText(QPointF(x, base - _RAISED_BY * self.size), words)
                painter.setFont(self.font)
            else:
                painter.drawText(QPointF(x, base), words)
            if mark is Mark.PLAIN and len(line.runs) == 1:
                return
            start = x
            x = x + self._width(mark, words)
            if mark is Mark.STRUCK:
                height = base - _STRUCK_AT * self.size
                painter.drawLine(QLineF(start, height, x, height))

    def _width(self, mark: Mark, words: str) -> float:
        metrics = QFontMetricsF(self._raised) if mark is Mark.RAISED else self.metrics
        return metrics.horizontalAdvance(words)

    def _lines(self, parts: list[tuple[Mark, str]], width: float) -> Iterator[TextLine]:
        plain = "".join(words for _, words in parts)
        # So that no line breaks within an exponent.
        unbroken = "".join(
            "0" * len(words) if mark is Mark.RAISED else words for mark, words in parts
        )
        start = 0
        for paragraph in unbroken.split("\n"):
            for length in self._line_lengths(paragraph, width):
                stop = start + len(plain[start : start + length].rstrip())
                own = _between(parts, start, stop)
                yield TextLine(own, sum(self._width(*run) for run in own))
                start += length
            start += 1

    def _line_lengths(self, paragraph: str, width: float) -> Iterator[int]:
        if self.metrics.horizontalAdvance(paragraph) <= width:
            yield len(paragraph)
            return
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(paragraph, self.font)
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le")  # which Qt counts in
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            yield len(units[start : start + 2 * line.textLength()].decode("utf-16-le"))
        layout.endLayout()


def _between(parts: list[tuple[Mark, str]], start: int, stop: int) -> list[tuple[Mark, str]]:
    found = []
    for mark, words in parts:
        if own := words[max(start, 0) : max(stop, 0)]:
            found.append((mark, own))
        start -= len(words)
        stop -= len(words)
    return found
