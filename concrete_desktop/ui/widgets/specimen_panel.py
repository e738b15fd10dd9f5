"""The specimen of a table's strengths, and the factors that take them to the 150 mm cube."""

from collections.abc import Mapping

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFormLayout, QWidget

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import tr
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import (
    HIGH,
    HIGH_STRENGTH_MPA,
    STANDARD_CUBE,
    UNSTATED,
    USUAL_BASES,
    USUAL_FACTORS,
    Specimen,
    parse_specimen,
)
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Choice,
    caption,
    column,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.number_field import NumberField

_MOST_SPECIMENS = 4


class SpecimenPanel(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, NumberField] = {}
        self._specimens: list[Specimen] = []
        self.basis = Choice(letters=16)
        self.basis.setToolTip(
            tr(
                "Cubes and cylinders give different strengths.\n"
                "For cores, choose the specimen that their strengths were converted to."
            )
        )
        self._form = QFormLayout()
        self._form.setVerticalSpacing(theme.TIGHT)
        top = row(caption(tr("Strengths are for:"), self.basis), self.basis, STRETCH)
        self.setLayout(without_margins(column(top, self._form)))
        self.basis.activated.connect(self.changed)

    @property
    def stated(self) -> Specimen:
        return Specimen.from_key(self.basis.currentData() or UNSTATED.key)

    def typed_factors(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.fields.items()}

    def start_again(self, basis: Specimen, factors: Mapping[str, str]) -> None:
        self._offer_bases(basis)
        self._offer_factors([Specimen.from_key(key) for key in factors if not key.endswith(HIGH)])
        for name, text in factors.items():
            self.fields[name].setText(text)

    def show_dataset(self, dataset: Dataset) -> None:
        if dataset.conversion.is_named_in_full:  # or the choice says what was tested, and must stay
            self._offer_bases(dataset.basis)
        elif dataset.conversion.titled != UNSTATED:
            self._offer_bases(dataset.conversion.titled)
        others = [each for each in dataset.conversion.tested_on if each != STANDARD_CUBE]
        if others[:_MOST_SPECIMENS] != self._specimens:
            self._offer_factors(others[:_MOST_SPECIMENS])
        converted = dataset.basis == STANDARD_CUBE
        for name, field in self.fields.items():
            usual = (
                USUAL_FACTORS.get(parse_specimen(name))
                if converted and not name.endswith(HIGH)
                else None
            )
            field.setPlaceholderText(str(usual or ""))

    def _offer_bases(self, current: Specimen) -> None:
        bases = dict.fromkeys((*USUAL_BASES, current))
        options = ((b.key, tr("not stated") if b == UNSTATED else b.title) for b in bases)
        self.basis.set_options(options, current.key)

    def _offer_factors(self, specimens: list[Specimen]) -> None:
        self._specimens = specimens
        self.fields = {}
        while self._form.rowCount():
            self._form.removeRow(0)
        for specimen in specimens:
            parts: list[QWidget] = [self._field(specimen.key)]
            if specimen in USUAL_FACTORS:
                high = tr("from {strength:.0f} ×", strength=mpa(HIGH_STRENGTH_MPA))
                parts += [label(high), self._field(specimen.key + HIGH)]
            words = tr("150 mm cube = {specimen} ×", specimen=specimen.title)
            self._form.addRow(words, row(*parts, STRETCH))

    def _field(self, name: str) -> NumberField:
        field = self.fields[name] = NumberField(60)
        field.setToolTip(tr("Type a factor to convert these strengths, and press Enter."))
        field.editingFinished.connect(self.end_entry)
        return field

    @Slot()
    def end_entry(self) -> None:
        if any(field.isModified() for field in self.fields.values()):
            for field in self.fields.values():
                field.setModified(False)
            self.changed.emit()
