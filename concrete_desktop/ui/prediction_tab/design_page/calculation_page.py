"""The steps of the calculation by JGJ 55, and its sheet."""

from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.book.three_trials import BookProposal
from concrete_desktop.reports.content.calculation_sheet import calculation_sheet
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, button, column, row
from concrete_desktop.ui.widgets.report_saver import ReportSaver
from concrete_desktop.ui.widgets.working_view import WorkingView


class CalculationPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.answer = Answer()
        self.steps = WorkingView()
        self._saver = ReportSaver()
        saving = button(tr("Save the calculation…"), self.save, icon="report")
        layout = column(self.answer, (self.steps, 1), self._saver, row(saving, STRETCH))
        layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(layout)

    def show_proposal(self, found: BookProposal) -> None:
        self._found = found
        first = found.mixes[0]
        self.answer.say(
            tr("{label}: {value}", label=found.headline, value=first.name),
            [KeyFigure(*each) for each in wording.key_figures(found, first)],
        )
        numbered = enumerate(found.steps, 1)
        self.steps.show_steps((f"{n}. {step.title}", step.working) for n, step in numbered)

    def save(self) -> None:
        found = self._found
        self._saver.save(tr("Mix calculation"), lambda: calculation_sheet(found))
