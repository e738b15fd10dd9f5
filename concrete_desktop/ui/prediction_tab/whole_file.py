"""Predicting every row of a file."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from concrete_desktop.datasets.questions.question import Question, UnansweredError
from concrete_desktop.messages import Message, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.models.whole_table.predicted_table import Counts, PredictedTable
from concrete_desktop.tables.finding import as_sentence, merged
from concrete_desktop.tables.headers.columns import with_extras
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.prediction_tab.predicted_rows import PredictedRows
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.question_panel import QuestionPanel
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.workspace import Workspace


class FilePrediction(QWidget):
    def __init__(self, workspace: Workspace, model: TrainedModel) -> None:
        super().__init__()
        self._model = model
        self._shown: PredictedRows | None = None
        self._runner = JobRunner(self)
        self.source = TableSource(workspace.remembered)
        self.answer = Answer()
        self.banner = Banner()
        self.warnings = WarningList(short=2)
        self.question = QuestionPanel()
        self.table = CellsView()
        self.only_doubtful = QCheckBox(tr("Only the rows that &need care"))
        self.row_status = label(look="muted", wrap=True)
        self.save_button = button(tr("&Save results…"), self._save, "primary", icon="save")
        actions = row(
            button(tr("&Open a table…"), self.source.choose_file, icon="open"),
            button(tr("&Paste cells"), self.source.paste, icon="paste"),
            self.save_button,
        )
        top = row((self.answer, 1), column(actions, STRETCH, row(STRETCH, self.only_doubtful)))
        self.source.serve(self.table, self.question)
        self._pages = PageOrHint(
            column(
                top, self.warnings, self.question, (self.table, 1), self.row_status, self.source
            ),
            tr("Predict many rows at once"),
            tr("Open or drop a CSV or Excel file with a column for each of the model's inputs."),
            button(tr("&Open a table…"), self.source.choose_file, "primary", icon="open"),
            button(tr("&Paste cells"), self.source.paste, icon="paste"),
        )
        self.setLayout(column(self.banner, (self._pages, 1)))
        QShortcut(QKeySequence.StandardKey.Paste, self, self.source.paste)
        self.source.opened.connect(self.source.accept)
        self.source.changed.connect(self._predict)
        self.source.failed.connect(self.banner.say)
        self.question.answered.connect(self.source.matches.apply)
        self.only_doubtful.toggled.connect(self._list_rows)
        self.table.selectionModel().currentRowChanged.connect(self._show_row_status)
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self._show_failure)

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self._predict()

    def carry_over(self) -> Callable[["FilePrediction"], None]:
        table = self.source.table
        columns = self.source.columns
        file = self.source.file

        def resume(page: FilePrediction) -> None:
            if table:
                page.source.show_table(table, columns, file)

        return resume

    @Slot()
    def _predict(self) -> None:
        model = self._model
        table = self.source.table
        columns = self.source.columns
        if table is None:
            return
        used = with_extras(columns, [*model.input_names, *model.context_names])
        if used != columns:  # so that the header shows what the model takes
            self.source.show_table(table, used, self.source.file)
            return
        self._shown = None
        self.save_button.setEnabled(False)
        self.only_doubtful.hide()
        self.answer.say(tr("Predicting…"), context=table.source)
        self.banner.say()
        self.warnings.say()
        self.question.ask([])
        self.table.fill(table.headers, table.rows, table.row_numbers)
        self._show_row_status()
        self._pages.show_page(True)

        def work(_: object) -> PredictedRows | Question:
            try:
                return PredictedRows(predict_table(model, table, columns), model)
            except UnansweredError as error:
                return error.question

        self._runner.start(work)

    @Slot(object)
    def _show(self, shown: PredictedRows | Question) -> None:
        if isinstance(shown, Question):
            self.answer.say(tr("Answer this question first"), context=self.answer.context.text())
            self.question.ask([shown])
            return
        self._shown = shown
        predicted = shown.predicted
        context = _context(predicted, self._model)
        self.answer.say(figures=_key_figures(predicted.counts), context=context)
        findings = merged(predicted.notes)
        self.warnings.say(
            warnings=[as_sentence(e, capital=True) for e in findings if not e.first.is_routine],
            notes=[as_sentence(e, capital=True) for e in findings if e.first.is_routine],
        )
        self.only_doubtful.setVisible(bool(shown.needing_care.rows))
        self.save_button.setEnabled(True)
        self._list_rows()

    @Slot()
    def _list_rows(self) -> None:
        if (shown := self._shown) is None:
            return
        is_filtered = self.only_doubtful.isChecked() and shown.needing_care.rows
        listing = shown.needing_care if is_filtered else shown.all
        self.table.fill(shown.headers, listing.rows, listing.row_numbers, listing.marks)
        self._show_row_status()

    @Slot()
    def _show_row_status(self) -> None:
        """In full, for which its column has no room."""
        line = self.table.currentIndex().row()
        self.row_status.clear()
        if self._shown and line >= 0:
            self.row_status.setText(str(self.table.cells.rows[line][self._shown.status_column]))
        elif self._shown:
            self.row_status.setText(tr("Select a row to read its status in full."))

    def _save(self) -> None:
        if self._shown is None:
            return
        predicted = self._shown.predicted
        stem = tr("{name} predicted", name=PurePath(predicted.table.source).stem)
        if path := table_to_save(self, stem):
            save_in_background(self, path, partial(predicted.save, path))

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.answer.say(tr("No row was predicted"))
        self.warnings.say(errors=[message])


def _key_figures(counts: Counts) -> list[KeyFigure]:
    tone = "warning" if counts.outside else ""
    figures = [
        KeyFigure(f"{counts.inside + counts.outside:,}", tr("Rows predicted")),
        KeyFigure(f"{counts.outside:,}", tr("Unlike the tests"), tone),
    ]
    if counts.failed:
        figures.append(KeyFigure(f"{counts.failed:,}", tr("Not predicted"), "error"))
    if counts.unexpected:
        figures.append(KeyFigure(f"{counts.unexpected:,}", tr("Unexpected results"), "warning"))
    return figures


def _context(predicted: PredictedTable, model: TrainedModel) -> str:
    source = predicted.table.source
    sentences = [tr("{source}. Estimates are in {unit}.", source=source, unit=model.unit_words)]
    if predicted.counts.outside:
        sentences.append(tr("Do not rely on the rows that are unlike the tests."))
    if predicted.counts.unexpected:
        sentences.append(tr("One result in ten is expected to fall outside its interval."))
    return " ".join(sentences)
