"""The mixes that were found, led by the figures of the one that is selected."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QPushButton, QTableView, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.mixing import wording
from concrete_desktop.mixing.remarks import TRIAL_ONLY
from concrete_desktop.mixing.trial_mix import Proposal
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import STRETCH, column, label, row, set_tone
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.lines_view import LinesView
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.widgets.working_view import WorkingView


class MixesPage(QWidget):
    chosen_changed = Signal()

    def __init__(self, *actions: QPushButton) -> None:
        super().__init__()
        self._found: Proposal | None = None
        self.answer = Answer()
        self.warnings = WarningList()
        self.table = LinesView()
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectColumns)
        self.table.offer_saving(tr("Trial mixes"))
        self.ratios = LinesView()
        self.ratios.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.working = WorkingView()
        self.fold = Fold(tr("How this was worked out"), self.working)
        caution = label(str(TRIAL_ONLY), wrap=True)
        set_tone(caution, "warning")
        self._layout = column(
            self.answer,
            self.warnings,
            (row(self.table, self.ratios), 1),
            self.fold,
            caution,
            row(*actions, STRETCH),
        )
        self._layout.setContentsMargins(0, theme.GAP, 0, 0)
        self.setLayout(self._layout)
        self.fold.toggled.connect(self._make_room)
        self.table.selectionModel().currentColumnChanged.connect(self._show_chosen)

    @property
    def chosen(self) -> int:
        return max(self.table.currentIndex().column(), 0)

    def show_proposal(self, found: Proposal | None) -> None:
        self._found = found
        if found is None:
            self.table.fill([], [])
            return
        # One mix leaves room for its ratios beside it, and needs no choosing.
        is_alone = len(found.mixes) == 1
        titles, lines = wording.side_by_side(found.mixes, with_ratios=not is_alone)
        self.table.show_lines([mix.name for mix in found.mixes], titles, lines)
        ratios = wording.amounts_side_by_side([found.mixes[0].ratios])
        self.ratios.show_lines([tr("Proportions")], list(ratios), list(ratios.values()))
        self.ratios.setVisible(is_alone)
        modes = QTableView.SelectionMode
        self.table.setSelectionMode(modes.NoSelection if is_alone else modes.SingleSelection)
        self.warnings.say([found.failure], found.warnings, found.notes)
        self.working.show_paragraphs(found.working)
        if is_alone:
            self._show_chosen()
        else:
            self.table.selectColumn(0)

    @Slot()
    def _show_chosen(self) -> None:
        if (found := self._found) is None:
            return
        mix = found.mixes[self.chosen]
        self.answer.say(
            tr("{label}: {value}", label=found.headline, value=mix.name),
            [KeyFigure(*each) for each in wording.key_figures(found, mix)],
            wording.key_context(found, mix),
        )
        self.chosen_changed.emit()

    @Slot(bool)
    def _make_room(self, is_open: bool) -> None:
        self._layout.setStretchFactor(self.fold, int(is_open))
