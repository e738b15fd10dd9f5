"""How a ledger's table is read, for the user to check and settle."""

from dataclasses import replace

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.production.acceptance import ACCEPTANCE_STANDARDS
from concrete_desktop.production.keeping.ledger import Ledger, likely_standard
from concrete_desktop.production.keeping.opening import Preview, preview_of
from concrete_desktop.production.keeping.proposals import for_a_ledger
from concrete_desktop.production.settings import ANY_MIX, ROW_MEANINGS
from concrete_desktop.quantities.specimen import check_factors
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, Choice, button, column, framed, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.preview_dialog import PreviewDialog
from concrete_desktop.ui.widgets.question_panel import QuestionPanel
from concrete_desktop.ui.widgets.specimen_panel import SpecimenPanel
from concrete_desktop.ui.widgets.table_reader import Opened
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.widgets.warning_list import WarningList


class LedgerFileDialog(PreviewDialog):
    settled = Signal(object)  # a Ledger

    def __init__(
        self,
        parent: QWidget,
        remembered: Remembered,
        start: Ledger,
        file: Opened | None,
        *,
        is_new: bool,
    ) -> None:
        """Only for a new ledger does it ask for the standard, the specimen and the grade.

        Without a `file`, `start` has been settled before, and its answers stand.
        """
        super().__init__(parent, tr("Settle how to read the ledger"))
        self._start = start
        self._is_new = is_new
        self._is_standard_chosen = not is_new or file is None
        self._preview: Preview | None = None
        self._runner = JobRunner(self)
        self.source = TableSource(remembered, refine=for_a_ledger)
        self.question = QuestionPanel()
        self.answer = Answer()
        self.warnings = WarningList()
        self.specimen = SpecimenPanel()
        self.standard = Choice(
            ((name, each.title) for name, each in ACCEPTANCE_STANDARDS.items()), letters=16
        )
        self.grade = QLineEdit(maxLength=40)
        self.rows = Choice(((name, tr(words)) for name, words in ROW_MEANINGS.items()), letters=20)
        self.cells = CellsView()
        self.keep_button = button(
            tr(N_("&Keep the ledger") if is_new else N_("&Go on")), self._keep, "primary"
        )
        self._form = QFormLayout()
        self._lay_out()
        self.specimen.start_again(start.basis, start.factors)
        self.standard.setCurrentIndex(self.standard.findData(start.settings.standard))
        self.grade.setText(start.settings.grades.get(ANY_MIX, ""))
        self.rows.setCurrentIndex(self.rows.findData(start.settings.repeated_rows))
        self.source.opened.connect(self.source.accept)
        self.source.failed.connect(self._show_failure_to_read)
        self.question.answered.connect(self.source.matches.apply)
        self.standard.activated.connect(self._take_standard)
        for signal in (self.source.changed, self.specimen.changed, self.rows.activated):
            signal.connect(self._try)
        self.grade.textEdited.connect(self._try)
        self._runner.succeeded.connect(self._show)
        self._runner.failed.connect(self._show_failure)
        self.source.show_table(start.table, start.columns, file)

    def _lay_out(self) -> None:
        self._form.addRow(tr("&Standard:"), self.standard)
        self._form.addRow(tr("Grade of all pours:"), self.grade)
        self._form.addRow(tr("A pour's rows at one age:"), self.rows)
        self._form.setRowVisible(self.grade, bool(self._start.settings.grades.get(ANY_MIX)))
        self._form.setRowVisible(self.rows, bool(self._start.settings.repeated_rows))
        facts = row(self._form, column(self.specimen, STRETCH), STRETCH)
        facts.setSpacing(theme.SECTION)
        card = framed(facts)
        buttons = row(STRETCH, self.keep_button, button(tr("Cancel"), self.reject))
        parts = self.answer, self.warnings, self.question, (self.cells, 1), self.source
        self.setLayout(column(*parts, card, buttons))
        card.setVisible(self._is_new)
        self.source.serve(self.cells, self.question)

    @Slot()
    def _take_standard(self) -> None:
        self._is_standard_chosen = True
        self._try()

    @Slot()
    def _try(self) -> None:
        table = self.source.table
        assert table is not None
        columns = self.source.columns
        ledger = replace(self._start, table=table, columns=columns)
        if self._is_new:
            ledger = self._as_described(ledger)
        if self.cells.cells.rows is not table.rows:
            self.cells.fill(table.headers, table.rows, table.row_numbers)
        self.keep_button.setEnabled(False)
        self._runner.start(lambda _: self._checked_preview(ledger))

    def _checked_preview(self, ledger: Ledger) -> Preview:
        if self._is_new:
            check_factors(ledger.factors)
        return preview_of(ledger)

    def _as_described(self, ledger: Ledger) -> Ledger:
        basis = self.specimen.stated
        if not self._is_standard_chosen:
            likely = likely_standard(ledger.table, ledger.columns, basis)
            self.standard.setCurrentIndex(self.standard.findData(likely))
        settings = replace(
            ledger.settings,
            standard=self.standard.currentData(),
            grades=ledger.settings.grades | {ANY_MIX: self.grade.text().strip()},
            repeated_rows=self.rows.currentData(),
        )
        factors = self.specimen.typed_factors()
        return replace(ledger, basis=basis, factors=factors, settings=settings)

    @Slot(object)
    def _show(self, preview: Preview) -> None:
        self._preview = preview
        self.question.ask(preview.questions)
        self.warnings.say(warnings=preview.warnings(), notes=preview.notes())
        if preview.question_about_rows:
            self._form.setRowVisible(self.rows, True)
        if (pours := preview.pours) is None:
            self.answer.say(tr("Answer the question first."))
            return
        self.answer.say(pours.summary(), context=preview.counts())
        self.specimen.show_dataset(pours.dataset)
        if not pours.grades and len(pours.mixes.names) <= 1:
            self._form.setRowVisible(self.grade, True)
        self.keep_button.setEnabled(True)
        self.keep_button.setDefault(True)

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.question.ask([])
        self.answer.say(tr("This cannot be read as a ledger yet."))
        self.warnings.say([message])

    @Slot(object)
    def _show_failure_to_read(self, message: Message) -> None:
        """The table that was read before still stands."""
        self.warnings.say([message])

    def _keep(self) -> None:
        self.specimen.end_entry()
        if self._preview is not None and self.keep_button.isEnabled():
            ledger = self._preview.ledger
            self.accept()
            self.settled.emit(ledger)
