"""What a page leads with: its answer in one line, or in a few large figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QSizePolicy, QWidget

from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    column,
    label,
    row,
    selectable,
    set_tone,
    without_margins,
)


@dataclass(frozen=True)
class KeyFigure:
    text: object  # with its unit
    caption: object  # what it is
    tone: str = ""  # "error", "warning" or "pass"


class Answer(QWidget):
    """A headline, figures and a line of context. Each is hidden while it is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.headline = selectable(label(look="title", wrap=True))
        self.context = selectable(label(look="muted", wrap=True))
        self._tiles: list[_Tile] = []
        self._figures = row(STRETCH)
        self._figures.setSpacing(theme.SECTION)
        layout = without_margins(column(self.headline, self._figures, self.context))
        layout.setSpacing(theme.TIGHT)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.say()

    @property
    def figures(self) -> dict[str, str]:
        """The figures that are showing, by their captions."""
        shown = (tile for tile in self._tiles if not tile.isHidden())
        return {tile.caption.text(): tile.figure.text() for tile in shown}

    def say(
        self,
        headline: object = "",
        figures: Sequence[KeyFigure] = (),
        context: object = "",
        tone: str = "",
    ) -> None:
        for line, words in ((self.headline, headline), (self.context, context)):
            line.setText(str(words or ""))
            line.setVisible(bool(words))
        set_tone(self.headline, tone)
        while len(self._tiles) < len(figures):
            self._tiles.append(_Tile())
            self._figures.insertWidget(len(self._tiles) - 1, self._tiles[-1])
        for place, tile in enumerate(self._tiles):
            tile.show_figure(figures[place] if place < len(figures) else None)


class _Tile(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figure = selectable(label(look="figure"))
        self.caption = label(look="muted")
        layout = without_margins(column(self.figure, self.caption, STRETCH))
        layout.setSpacing(0)
        self.setLayout(layout)

    def show_figure(self, figure: KeyFigure | None) -> None:
        self.setVisible(figure is not None)
        if figure is not None:
            self.figure.setText(str(figure.text))
            self.caption.setText(str(figure.caption))
            set_tone(self.figure, figure.tone)
