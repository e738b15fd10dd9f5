"""The weights of one batch of the selected mix, at today's moisture."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.mixing.batching import AGGREGATES, WETNESS, Batch, read_batch
from concrete_desktop.mixing.entries import DEFAULTS, FIELDS
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.reports.content.batch_sheet import (
    on_moisture,
    weights_table,
    write_batch_sheet,
)
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.number_field import NumberField


class BatchPage(QWidget):
    """Moisture is of the day, so it is not remembered."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Proposal, TrialMix] | None = None
        self._batch: Batch | None = None
        self.fields: dict[str, QLineEdit] = {}
        self._lines: dict[str, list[QWidget]] = {}
        self._title = label(look="heading")
        self.table = CellsView()
        self.banner = Banner()
        grid = QGridLayout()
        grid.addWidget(label(str(FIELDS["litres"].title)), 0, 0)
        grid.addWidget(self._field("litres", FIELDS["litres"].title, DEFAULTS["litres"]), 0, 1)
        for place, each in enumerate(WETNESS.values(), 1):
            grid.addWidget(label(str(each.title_with_unit), "heading"), 1, place)
        for line, name in enumerate(AGGREGATES, 2):
            title = quantity_named(name).title
            fields = [self._field(f"{k}.{name}", f"{title}, {q.title}") for k, q in WETNESS.items()]
            self._lines[name] = [label(str(title)), *fields]
            for place, widget in enumerate(self._lines[name]):
                grid.addWidget(widget, line, place)
        hint = tr(
            "A mixer load of 2 m³ is 2000 litres. Moisture is all the water in an aggregate, as a "
            "share of its oven-dry mass. Give an absorption only if the mix's masses are for "
            "saturated surface-dry aggregate."
        )
        entering = row(grid, (label(hint, "muted", wrap=True), 1))
        entering.setSpacing(16)
        self.save_button = button(tr("Batch &sheet…"), self.save_sheet, "primary")
        self.setLayout(
            column(
                self._title, entering, (self.table, 1), self.banner, row(self.save_button, STRETCH)
            )
        )

    def show_mix(self, proposal: Proposal, mix: TrialMix) -> None:
        self._shown = proposal, mix
        self._title.setText(str(mix.name))
        for name, widgets in self._lines.items():
            for widget in widgets:
                widget.setVisible(bool(mix.masses.get(name)))
        self._weigh()

    def save_sheet(self) -> None:
        if self._shown is None or self._batch is None:
            return
        proposal, mix = self._shown
        kinds = {
            ".pdf": tr("PDF document"),
            ".docx": tr("Word document"),
            ".xlsx": tr("Excel workbook"),
            ".csv": tr("CSV file"),
        }
        stem = tr("Trial batch, {name}", name=mix.name).replace("/", "")
        with self.banner.catching():
            if path := dialogs.file_to_save(self, tr("Save the batch sheet"), stem, kinds):
                write_batch_sheet(proposal, mix, self._batch, path)
                self.banner.say(tr("Saved {path}", path=path), "info")

    def _field(self, key: str, name: object, text: str = "") -> QLineEdit:
        field = self.fields[key] = NumberField(84)
        field.setText(text)
        field.setAccessibleName(str(name))
        field.textChanged.connect(self._weigh)
        field.returnPressed.connect(self.focusNextChild)
        return field

    @Slot()
    def _weigh(self) -> None:
        if self._shown is None:
            return
        proposal, mix = self._shown
        self._batch = None
        self.table.fill([], [])
        with self.banner.catching():
            self._batch = read_batch(mix.masses, {k: f.text() for k, f in self.fields.items()})
            weights = weights_table(proposal, mix, self._batch)
            self.table.fill(weights.headers, weights.rows, figures=weights.figures)
            self.banner.say(on_moisture(mix, self._batch), "info")
        self.save_button.setEnabled(self._batch is not None)
