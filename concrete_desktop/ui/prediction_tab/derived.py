"""The ratios and blended properties that follow from what was typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import tr
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import label, set_tone


class DerivedValues(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures: dict[str, QLabel] = {}
        self._derived: tuple[ModelInput, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, theme.GAP, 0, 0)
        self._grid.setVerticalSpacing(theme.TIGHT)
        self._grid.setHorizontalSpacing(theme.WIDE)

    def set_model(self, model: TrainedModel) -> None:
        for old in self.findChildren(QLabel):
            old.hide()
            old.deleteLater()
        self._derived = model.derived
        self.figures = {each.name: label() for each in model.derived}
        self._grid.addWidget(label(tr("Worked out for you"), "heading"), 0, 0, 1, 4)
        for index, each in enumerate(model.derived):
            line, side = divmod(index, 2)
            figure = self.figures[each.name]
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            figure.setToolTip(tr("Training range: {span}", span=each.span))
            title = label(str(each.quantity.title), "muted", wrap=True)
            title.setIndent(side * theme.WIDE)
            self._grid.addWidget(title, line + 1, 2 * side)
            self._grid.addWidget(figure, line + 1, 2 * side + 1)
            self._grid.setColumnStretch(2 * side, 1)
        self.setVisible(bool(model.derived))

    def show_values(self, values: Floats | None) -> None:
        for index, each in enumerate(self._derived):
            figure = self.figures[each.name]
            figure.setText("–" if values is None else each.quantity.amount(values[index]))
            is_outside = values is not None and each.excludes(values[index])
            set_tone(figure, "warning" if is_outside else "")
