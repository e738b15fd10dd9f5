"""The trials of a model, whose results are typed in as they come."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import InputError, tr
from concrete_desktop.mixing import trials
from concrete_desktop.mixing.trial_mix import TrialMix
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark
from concrete_desktop.ui.widgets.saving import save_table
from concrete_desktop.ui.widgets.table_editor import TableEditor


class TrialsPage(QWidget):
    """Each cell is kept in the library as soon as it is typed."""

    changed = Signal()

    def __init__(self, remembered: Remembered) -> None:
        super().__init__()
        self._remembered = remembered
        self._typed: list[dict[str, str]] = []
        self._keys: list[str] = []
        self._ages = list(trials.USUAL_AGES)
        self.table = TableEditor()
        self.table.setTabKeyNavigation(True)
        self.banner = Banner()
        self._hint = label(look="muted", wrap=True)
        self.remove_button = button(tr("Remove"), self._remove)
        self.save_button = button(tr("Save table…"), self._save)
        buttons = row(self.remove_button, self.save_button, STRETCH)
        self.setLayout(column(self._hint, (self.table, 1), self.banner, buttons))
        self.table.cells.typed.connect(self._take)

    def set_model(self, model: TrainedModel) -> None:
        self.table.end_entry()
        self._model = model
        self._typed = self._remembered.get(self._key, [])
        self._hint.setText(
            tr(
                "Add the mixes that you cast, and type each slump and strength ({basis}) when you "
                "have it. Correct the masses if you changed them. Every design with this model "
                "learns from them.",
                basis=model.basis.title,
            )
        )
        self._show()

    def read(self) -> list[trials.Trial]:
        self.table.end_entry()
        return [trials.read_trial(each) for each in self._typed]

    def add(self, mixes: Sequence[TrialMix], conditions: dict[str, float]) -> None:
        """Not one that is already waiting for its results."""
        numbers = [int(name[1:]) for each in self._typed if (name := each["name"])[1:].isdecimal()]
        number = max(numbers, default=0)
        others = {name: value for name, value in conditions.items() if name != "age"}
        for mix in mixes:
            typed = trials.to_type(f"T{number + 1}", mix.masses | others)
            if all(each != typed | {"name": each["name"]} for each in self._typed):
                self._typed.append(typed)
                number += 1
        self._keep()
        self._show()
        self.table.setCurrentIndex(self.table.cells.index(len(self._typed) - len(mixes), 1))

    def offer_age(self, age: float) -> None:
        """A column for the age that a design is for."""
        if age not in self._ages:
            self._ages.append(age)
            self._show()

    @property
    def _key(self) -> str:
        return f"trials {self._model.fingerprint}"

    def _keep(self) -> None:
        with self.banner.catching():
            self._remembered.set(self._key, self._typed)

    def _show(self) -> None:
        self._keys = trials.keys_of(self._typed, self._ages)
        self.table.fill(
            [trials.title_of(key) for key in self._keys],
            self._rows(),
            marks=self._marks(),
            figures=range(1, len(self._keys)),
        )
        for each in (self.remove_button, self.save_button):
            each.setEnabled(bool(self._typed))

    def _rows(self) -> list[list[str]]:
        return [[each.get(key, "") for key in self._keys] for each in self._typed]

    def _marks(self) -> Marks:
        marks: Marks = {}
        for line, typed in enumerate(self._typed):
            for place, key in enumerate(self._keys):
                try:
                    trials.parse_cell(key, typed.get(key, ""))
                except InputError as error:
                    marks[line, place] = error_mark(error.message)
        return marks

    @Slot(int, int, str)
    def _take(self, line: int, place: int, text: str) -> None:
        self._typed[line][self._keys[place]] = text.strip()
        self._keep()
        self.table.cells.rows = self._rows()
        self.table.cells.marks = self._marks()
        self.table.viewport().update()
        self.changed.emit()

    def _remove(self) -> None:
        self.table.end_entry()
        lines = self.table.selected_rows()
        question = tr("Remove the selected trials ({count}), with their results?", count=len(lines))
        if lines and dialogs.confirm(self, question, tr("Remove")):
            self._typed = [each for line, each in enumerate(self._typed) if line not in lines]
            self._keep()
            self._show()
            self.changed.emit()

    def _save(self) -> None:
        self.table.end_entry()
        headers = [trials.title_of(key, self._model.basis) for key in self._keys]
        with self.banner.catching():
            save_table(self, tr("Trials"), (headers, self._rows()))
