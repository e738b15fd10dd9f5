"""The weights of one batch of the selected mix, at today's moisture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QGridLayout, QHeaderView, QLineEdit, QWidget

from concrete_desktop.messages import N_, InputError, tr
from concrete_desktop.mixing.batching import (
    AGGREGATES,
    WETNESS,
    MixerLoad,
    read_batch,
    uncorrected,
    usual_volumes,
)
from concrete_desktop.mixing.entries import FIELDS
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.display import figure
from concrete_desktop.quantities.numbers import parse_typed, possible_values, split_unit
from concrete_desktop.reports.content.batch_sheet import (
    on_moisture,
    weights_table,
    write_batch_sheet,
)
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.number_field import NumberField
from concrete_desktop.ui.widgets.saving import save_in_background
from concrete_desktop.ui.widgets.warning_list import WarningList

_CAPTIONS = (N_("Cement"), N_("Water to add"), N_("The whole batch"))
_HINTS = {
    "moisture": N_("All the water in an aggregate, as a share of its oven-dry mass"),
    "absorption": N_("Only if the mix's masses are for saturated surface-dry aggregate"),
}


class BatchPage(QWidget):
    """Moisture is of the day, so it is not remembered."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Proposal, TrialMix] | None = None
        self._batch: MixerLoad | None = None
        self.fields: dict[str, QLineEdit] = {}
        self._columns: dict[str, list[QWidget]] = {}
        self._carried = ""  # the volume that was typed before the window was built anew
        self._units = list(usual_volumes())
        self._volumes = {unit.symbol: usual for unit, usual in usual_volumes().items()}
        self.answer = Answer()
        self.unit = Choice(((symbol, tr(symbol)) for symbol in self._volumes), letters=3)
        self.unit.setAccessibleName(tr("Unit"))
        self.warnings = WarningList()
        self.table = CellsView()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        title = FIELDS["litres"].title
        volume = row(label(str(title)), self._field("litres", title), self.unit)
        self.fields["litres"].setText(self._volumes[self.unit.currentData()])
        wetness = self._wetness_grid()
        self.save_button = button(tr("Batch &sheet…"), self.save_sheet, icon="report")
        layout = column(
            row((self.answer, 1), column(STRETCH, volume, STRETCH)),
            wetness,
            self.warnings,
            (self.table, 1),
            row(self.save_button, STRETCH),
        )
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        self.unit.currentIndexChanged.connect(self._take_unit)

    def show_mix(self, proposal: Proposal, mix: TrialMix) -> None:
        self._shown = proposal, mix
        for name, widgets in self._columns.items():
            for widget in widgets:
                widget.setVisible(bool(mix.masses.get(name)))
        self._weigh()

    def carry_over(self) -> Callable[["BatchPage"], None]:
        """A volume that was typed goes along, and the usual one gives way to the next page's."""
        texts = {key: field.text() for key, field in self.fields.items() if key != "litres"}
        place = self.unit.currentIndex()
        volume = self._volume if self.fields["litres"].isModified() else None

        def resume(page: BatchPage) -> None:
            page.unit.setCurrentIndex(place)
            for key, text in texts.items():
                page.fields[key].setText(text)
            if volume is not None:
                page._show_volume(volume)

        return resume

    @property
    def _volume(self) -> str:
        """As it was typed, with its unit. A converted figure that is left alone stands for it."""
        text = self.fields["litres"].text().strip()
        if text == self._in_chosen_unit(self._carried, ".4r") and self._carried:
            return self._carried
        return f"{text} {self.unit.currentData()}" if possible_values(text) else text

    def _show_volume(self, entry: str) -> None:
        self._carried = entry
        self.fields["litres"].setText(self._in_chosen_unit(entry, ".4r"))
        self.fields["litres"].setModified(True)

    def _in_chosen_unit(self, entry: str, form: str) -> str:
        """The number alone. A slip stays as it is."""
        unit = self._units[self.unit.currentIndex()]
        number, written = split_unit(entry) or ("", "")
        if written == unit.symbol:
            return number
        try:
            litres = parse_typed(entry, FIELDS["litres"])
        except InputError:
            return entry
        return figure(unit.from_first(litres), replace(unit, customary=None), form)

    def save_sheet(self) -> None:
        if self._shown is None or self._batch is None:
            return
        proposal, mix = self._shown
        batch = self._batch
        kinds = {
            ".pdf": tr("PDF document"),
            ".docx": tr("Word document"),
            ".xlsx": tr("Excel workbook"),
            ".csv": tr("CSV file"),
        }
        stem = tr("Trial batch, {name}", name=mix.name).replace("/", "")
        if path := dialogs.file_to_save(self, tr("Save the batch sheet"), stem, kinds):
            save_in_background(self, path, partial(write_batch_sheet, proposal, mix, batch, path))

    def _wetness_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.WIDE)
        grid.setVerticalSpacing(theme.TIGHT)
        for place, name in enumerate(AGGREGATES, 1):
            title = quantity_named(name).title
            fields = [self._field(f"{k}.{name}", f"{title}, {q.title}") for k, q in WETNESS.items()]
            self._columns[name] = [label(str(title), "muted"), *fields]
            for line, widget in enumerate(self._columns[name]):
                grid.addWidget(widget, line, place, Qt.AlignmentFlag.AlignRight)
        last = len(AGGREGATES) + 1
        for line, (key, quantity) in enumerate(WETNESS.items(), 1):
            grid.addWidget(label(str(quantity.shown_title)), line, 0)
            grid.addWidget(label(tr(_HINTS[key]), "muted", wrap=True), line, last)
        grid.setColumnStretch(last, 1)
        return grid

    def _field(self, key: str, name: object) -> QLineEdit:
        field = NumberField(84)
        self.fields[key] = field
        field.setAccessibleName(str(name))
        field.textChanged.connect(self._weigh)
        field.returnPressed.connect(self.focusNextChild)
        return field

    @Slot()
    def _take_unit(self) -> None:
        """The usual volume goes with its unit. One that was typed stays."""
        field = self.fields["litres"]
        if not field.isModified():
            field.setText(self._volumes[self.unit.currentData()])
        self._weigh()

    def _entries(self) -> dict[str, str]:
        entries = {key: field.text().strip() for key, field in self.fields.items()}
        if possible_values(entries["litres"]):
            unrounded = self._in_chosen_unit(self._volume, ".12g")
            entries["litres"] = f"{unrounded} {self.unit.currentData()}"
        return entries

    @Slot()
    def _weigh(self) -> None:
        if self._shown is None:
            return
        proposal, mix = self._shown
        try:
            self._batch = read_batch(mix.masses, self._entries())
        except InputError as error:
            self._batch = None
            self._lead_with(mix.name, ["–"] * len(_CAPTIONS))
            self.warnings.say([error.message])
            self.table.fill([], [])
        else:
            self._show_batch(proposal, mix, self._batch)
        self.save_button.setEnabled(self._batch is not None)

    def _show_batch(self, proposal: Proposal, mix: TrialMix, batch: MixerLoad) -> None:
        weights = batch.weights
        leading = weights["cement"], weights["water"], sum(weights.values())
        headline = tr("{name}, for {volume:.4r}", name=mix.name, volume=batch.volume)
        self._lead_with(headline, [batch.amount(each) for each in leading])
        if uncorrected(batch):
            self.warnings.say(warnings=[on_moisture(batch)])
        else:
            self.warnings.say(notes=[on_moisture(batch)])
        table = weights_table(proposal, mix, batch)
        self.table.fill(table.headers, table.rows, figures=table.figures)

    def _lead_with(self, headline: object, figures: list[str]) -> None:
        captions = map(tr, _CAPTIONS)
        self.answer.say(headline, list(map(KeyFigure, figures, captions)))
