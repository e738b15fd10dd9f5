"""The trials of a model, whose results are typed in as they come."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import InputError, listed, tr
from concrete_desktop.mixing import trials, wording
from concrete_desktop.mixing.trial_mix import Proposal, TrialMix
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, label, row, set_look
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark
from concrete_desktop.ui.widgets.saving import save_table
from concrete_desktop.ui.widgets.table_editor import TableEditor

_FEW_TRIALS = 10  # which need no scroll bar


class TrialsPage(QWidget):
    """Each cell is kept in the library as soon as it is typed."""

    changed = Signal()

    def __init__(self, remembered: Remembered) -> None:
        super().__init__()
        self._remembered = remembered
        self._typed: list[trials.TypedTrial] = []
        self._keys: list[str] = []
        self._ages = list(trials.USUAL_AGES)
        self.table = TableEditor()
        self.table.setTabKeyNavigation(True)
        narrowest = self.fontMetrics().horizontalAdvance("0" * 5)
        self.table.horizontalHeader().setMinimumSectionSize(narrowest)
        self.banner = Banner()
        self.answer = Answer()
        self.outcome = label(wrap=True)
        self.remove_button = button(tr("Remove"), self._remove, icon="delete")
        self.save_button = button(tr("Save table…"), self._save, icon="save")
        buttons = row(self.remove_button, self.save_button, STRETCH)
        layout = column(self.answer, (self.table, 1), self.outcome, self.banner, buttons)
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)
        self.table.cells.typed.connect(self._take)

    def set_model(self, model: TrainedModel) -> None:
        self.table.end_entry()
        self._model = model
        self._typed = self._remembered.get(self._key, [])
        self._show()

    def read(self) -> list[trials.Trial]:
        self.table.end_entry()
        return [trials.read_trial(each) for each in self._typed]

    def add(self, mixes: Sequence[TrialMix], conditions: dict[str, float]) -> None:
        """Not one that is already waiting for its results."""
        others = {name: value for name, value in conditions.items() if name != "age"}
        first_new = len(self._typed)
        self._typed = trials.with_mixes(self._typed, (mix.masses | others for mix in mixes))
        self._keep()
        self._show()
        line = min(first_new, len(self._typed) - 1)
        self.table.setCurrentIndex(self.table.cells.index(line, self._keys.index("slump")))

    def show_outcome(self, found: Proposal | None) -> None:
        """Under the table, so that a result which is typed moves no cell."""
        words = ""
        if found and trials.count_with_strengths(self._typed):
            mix = found.mixes[0]
            figures = (f"{caption} {text}" for text, caption in wording.key_figures(found, mix))
            words = str(
                found.failure or tr("{label}: {value}", label=mix.name, value=listed(figures))
            )
        self.outcome.setText(words)
        self.outcome.setVisible(bool(words))
        set_look(self.outcome, "error" if found and found.failure else "info")

    @property
    def whole_width(self) -> int:
        """At which every column shows."""
        table = self.table
        scroll_bar = table.verticalScrollBar().sizeHint().width()
        return table.horizontalHeader().length() + scroll_bar * (len(self._typed) > _FEW_TRIALS)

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
            [_header(key) for key in self._keys],
            self._rows(),
            marks=self._marks(),
            figures=range(1, len(self._keys)),
        )
        for each in (self.remove_button, self.save_button):
            each.setEnabled(bool(self._typed))
        self._show_count()

    def _show_count(self) -> None:
        headline = tr("No trials yet")
        if self._typed:
            done = trials.count_with_strengths(self._typed)
            headline = tr(
                "Trials with a strength: {done} of {all}", done=done, all=len(self._typed)
            )
        hint = tr(
            "Add the mixes that you cast, and type each slump and strength ({basis}) when you "
            "have it. Correct the masses if you changed them. Every design with this model "
            "learns from them.",
            basis=self._model.basis.title,
        )
        self.answer.say(headline, context=hint)

    def _rows(self) -> list[list[str]]:
        return [[trials.text_in(each, key) for key in self._keys] for each in self._typed]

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
        self._typed[line] = trials.retyped(self._typed[line], self._keys[place], text)
        self._keep()
        cells = self.table.cells
        cells.rows = self._rows()
        cells.marks = self._marks()
        cells.dataChanged.emit(cells.index(line, place), cells.index(line, place))
        self._show_count()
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
        table = trials.table_for_a_file(self._typed, self._keys, self._model.basis)
        save_table(self, tr("Trials"), table)


def _header(key: str) -> str:
    """A long title's words stand one under another, so that every column fits."""
    name, bracket, unit = trials.title_of(key).partition(" (")
    if key == "name" or key in INGREDIENTS:
        name = name.replace(" ", "\n")
    return name + bracket + unit
