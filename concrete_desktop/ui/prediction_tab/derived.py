"""The ratios and blended properties that follow from what was typed."""

from PySide6.QtWidgets import QGridLayout, QGroupBox, QLabel

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import tr
from concrete_desktop.models.inputs import ModelInput
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui.widgets.basic import label


class DerivedValues(QGroupBox):
    def __init__(self) -> None:
        super().__init__(tr("Worked out for you"))
        self.figures: dict[str, QLabel] = {}
        self._derived: tuple[ModelInput, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(2)

    def set_model(self, model: TrainedModel) -> None:
        for old in self.findChildren(QLabel):
            old.hide()
            old.deleteLater()
        self._derived = model.derived
        self.figures = {each.name: label() for each in model.derived}
        for index, each in enumerate(model.derived):
            line, side = divmod(index, 2)
            self._grid.addWidget(label(str(each.quantity.title), "muted"), line, 2 * side)
            self._grid.addWidget(self.figures[each.name], line, 2 * side + 1)
            self.figures[each.name].setToolTip(tr("Training range: {span}", span=each.span))
        self.setVisible(bool(model.derived))

    def show_values(self, values: Floats | None) -> None:
        for index, each in enumerate(self._derived):
            text = "–" if values is None else each.quantity.amount(values[index], digits=4)
            self.figures[each.name].setText(text)
