"""Predicting every row of a file."""

from dataclasses import dataclass
from pathlib import PurePath

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from concrete_desktop.datasets.questions.question import Question, UnansweredError
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.models.whole_table.predicted_table import (
    OK,
    OUTSIDE,
    SLUMP_HEADERS,
    PredictedTable,
)
from concrete_desktop.quantities.display import in_psi, shows_psi
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import Banner, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView, Marks, error_mark, warning_mark
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.question_panel import QuestionPanel
from concrete_desktop.ui.widgets.saving import table_to_save
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.workspace import Workspace

_STATUSES: dict[Cell, str] = {OK: N_("In range"), OUTSIDE: N_("Outside")}


class FilePrediction(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._model: TrainedModel | None = None
        self._predicted: PredictedTable | None = None
        self._runner, self._saver = JobRunner(self), JobRunner(self)
        self.source = TableSource(workspace.remembered)
        self.table, self.banner = CellsView(), Banner()
        self.question = QuestionPanel()
        self.summary = label(look="heading", wrap=True)
        self.save_button = button(tr("&Save results…"), self._save, "primary")
        top = row(
            button(tr("&Open a table…"), self.source.choose_file),
            button(tr("&Paste cells"), self.source.paste),
            (self.summary, 1),
            self.save_button,
        )
        self._pages = PageOrHint(
            column(top, (row(self.source, (column(self.question, (self.table, 1)), 1)), 1)),
            tr("Predict many rows at once"),
            tr("Open or drop a CSV or Excel file with a column for each of the model's inputs."),
            button(tr("&Open a table…"), self.source.choose_file, "primary"),
            button(tr("&Paste cells"), self.source.paste),
        )
        self.setLayout(column(self.banner, (self._pages, 1)))
        QShortcut(QKeySequence.StandardKey.Paste, self, self.source.paste)
        self.source.opened.connect(self.source.accept)
        self.source.changed.connect(self._predict)
        self.question.answered.connect(self.source.matches.apply)
        self._runner.succeeded.connect(self._show)
        self._saver.succeeded.connect(self._show_saved)
        for failed in (self.source.failed, self._runner.failed, self._saver.failed):
            failed.connect(self._show_failure)

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self._predict()

    @Slot()
    def _predict(self) -> None:
        model, table, columns = self._model, self.source.table, self.source.columns
        if model is None or table is None:
            return
        self._predicted = None
        self.save_button.setEnabled(False)
        self.summary.setText(table.source)
        self.table.fill(table.headers, table.rows, table.row_numbers)
        self._pages.show_page(True)
        self.question.ask([])

        def work(_: object) -> object:
            try:
                return _for_the_screen(predict_table(model, table, columns), model)
            except UnansweredError as error:
                return error.question

        self._runner.start(work)

    @Slot(object)
    def _show(self, shown: "Question | _Shown") -> None:
        if isinstance(shown, Question):
            self.banner.say()
            self.question.ask([shown])
            return
        predicted = self._predicted = shown.predicted
        self.table.fill(shown.headers, shown.rows, predicted.row_numbers, shown.marks)
        unit = self._model.unit_words if self._model else ""
        self.summary.setText(f"{predicted.table.source} ({unit})\n{predicted.summary()}")
        self.banner.say("\n".join(map(str, predicted.notes)), "warning")
        self.save_button.setEnabled(True)

    def _save(self) -> None:
        if (predicted := self._predicted) is None:
            return
        stem = tr("{name} predicted", name=PurePath(predicted.table.source).stem)
        if path := table_to_save(self, stem):

            def save(_: object) -> str:
                predicted.save(path)
                return tr("Saved {path}", path=path)

            self.banner.say(tr("Saving…"), "info")
            self._saver.start(save)

    @Slot(object)
    def _show_saved(self, words: str) -> None:
        self.banner.say(words, "info")

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.banner.say(message)


@dataclass(frozen=True)
class _Shown:
    predicted: PredictedTable
    headers: list[str]
    rows: list[list[Cell]]
    marks: Marks


def _for_the_screen(predicted: PredictedTable, model: TrainedModel) -> _Shown:
    """The results come first, where no scrolling is needed to see them."""
    added = predicted.added
    title = (
        N_("Estimated strength (MPa)") if model.target.has_specimen else N_("Estimated slump (mm)")
    )
    columns = {tr(title): added["predicted"]}
    if shows_psi() and model.target.has_specimen:
        in_pounds: list[Cell] = [each and in_psi(float(each)) for each in added["predicted"]]
        columns[tr("Estimated strength (psi)")] = in_pounds
    if predicted.ages:
        columns[tr("At (days)")] = predicted.ages
    columns |= {tr("Lower (90 %)"): added["lower"], tr("Upper (90 %)"): added["upper"]}
    if model.slump:
        columns[tr("Estimated slump (mm)")] = added[SLUMP_HEADERS[0]]
    statuses: list[Cell] = []
    marks: Marks = {}
    unexpected = set(predicted.unexpected)
    titles = {status: tr(words) for status, words in _STATUSES.items()}
    for index, (status, note) in enumerate(zip(predicted.statuses, added["note"], strict=True)):
        words = titles.get(status, status)
        if status == OK and index in unexpected:
            words = tr("Unexpected")
        statuses.append(f"{words}: {note}" if note else words)
        if status not in titles:
            marks[index, None] = error_mark(status)
        elif status == OUTSIDE or index in unexpected:
            marks[index, None] = warning_mark(note)
    columns[tr("Status")] = statuses
    rows = list(map(list, zip(*columns.values(), *predicted.given, strict=True)))
    return _Shown(predicted, [*columns, *predicted.table.headers], rows, marks)
