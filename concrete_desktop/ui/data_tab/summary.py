"""What the Data tab leads with: how much of the table is usable, and what needs attention."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QSizePolicy, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.tables.finding import Finding, as_sentence
from concrete_desktop.ui import theme
from concrete_desktop.ui.data_tab.overview import DatasetOverview
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, boxed, column, label, row, without_margins
from concrete_desktop.ui.widgets.question_panel import QuestionPanel
from concrete_desktop.ui.widgets.specimen_panel import SpecimenPanel
from concrete_desktop.ui.widgets.warning_list import WarningList

_ANSWER_WIDTH = 440  # at the least


class Summary(QWidget):
    finding_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._figures: list[KeyFigure] = []
        self._counter = JobRunner(self)
        self.name = label(look="heading")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.answer = Answer()
        self.specimen = SpecimenPanel()
        self.question = QuestionPanel()
        self.warnings = WarningList()
        self.all_clear = label(tr("Nothing in this table needs attention."), "pass")
        left = boxed(column(self.name, self.answer, self.specimen, STRETCH))
        left.setMinimumWidth(_ANSWER_WIDTH)
        right = column(self.question, self.all_clear, self.warnings, STRETCH)
        layout = without_margins(row(left, (right, 1)))
        layout.setSpacing(theme.SECTION)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._counter.succeeded.connect(self._show_mix_count)

    def show_overview(self, overview: DatasetOverview) -> None:
        dataset = overview.dataset
        self._counter.cancel()
        self.name.setText(dataset.table.source)
        self.specimen.show_dataset(dataset)
        self.question.ask(dataset.questions)
        if dataset.questions:  # its answer may settle every finding
            self.answer.say(tr("Questions to answer: {n}", n=len(dataset.questions)))
            self.warnings.say()
            self.all_clear.hide()
            return
        self._list_findings(overview)
        self._figures = overview.figures
        if not self._figures:
            self.answer.say(tr("Not ready to train on"))
            return
        # Telling the mixes apart loads SciPy, for which the table need not wait.
        self._show_figures("…" if dataset.kind is Kind.MIX else "")
        self._counter.start(lambda _: dataset.mix_count())

    @Slot(object)
    def _show_mix_count(self, count: int | None) -> None:
        self._show_figures("" if count is None else f"{count:,}")

    def _show_figures(self, mixes: str) -> None:
        usable, *others = self._figures
        of_mixes = [KeyFigure(mixes, tr("Mixes"))] if mixes else []
        self.answer.say(figures=[usable, *of_mixes, *others])

    def _list_findings(self, overview: DatasetOverview) -> None:
        errors = [as_sentence(overview.obstacle, capital=True)] if overview.obstacle else []
        warnings = []
        notes = []
        links = {}
        for words, like in overview.items.items():
            if like.first.is_routine:
                notes.append(words)
            elif like.first.left_out:
                errors.append(words)
            else:
                warnings.append(words)
            if like.first.cell or like.first.column in overview.dataset.table.headers:
                links[words] = partial(self._go_to_next, cycle(like.findings))
        self.warnings.say(errors, warnings, notes, links)
        self.all_clear.setVisible(not errors and not warnings)

    def _go_to_next(self, findings: Iterator[Finding]) -> None:
        self.finding_wanted.emit(next(findings))
