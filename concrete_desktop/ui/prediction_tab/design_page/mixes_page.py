"""The mixes that were found, led by the figures of the one that is selected."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QPushButton, QWidget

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


class DesignedMixesPage(QWidget):
    chosen_changed = Signal()

    def __init__(self, *actions: QPushButton) -> None:
        super().__init__()
        self._found: Proposal | None = None
        self.answer = Answer()
        self.warnings = WarningList()
        self.table = LinesView()
        self.table.offer_saving(tr("Trial mixes"))
        self.ratios = LinesView()
        self.working = WorkingView()
        self.fold = Fold(tr("How this was worked out"), self.working)
        self._choice_hint = label(tr("Click a mix to choose it"), "muted")
        caution = label(str(TRIAL_ONLY), wrap=True)
        set_tone(caution, "warning")
        self._layout = column(
            self.answer,
            self.warnings,
            (row(self.table, self.ratios), 1),
            self.fold,
            caution,
            row(*actions, STRETCH, self._choice_hint),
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
        if is_alone:
            lines, ratios = wording.beyond_key_figures(found.mixes[0])
            self.ratios.show_lines([found.mixes[0].name], ratios)
        else:
            lines = wording.side_by_side(found.mixes)
        self.table.show_lines([mix.name for mix in found.mixes], lines)
        self.ratios.setVisible(is_alone)
        self.warnings.say([found.failure], found.warnings, found.notes)
        self.working.show_paragraphs(found.working)
        self._choice_hint.setVisible(not is_alone)
        self._show_chosen()

    @Slot()
    def _show_chosen(self) -> None:
        if (found := self._found) is None:
            return
        mix = found.mixes[self.chosen]
        if len(found.mixes) > 1:
            self.table.mark_chosen(self.chosen)
        self.answer.say(
            tr("{label}: {value}", label=found.headline, value=mix.name),
            [KeyFigure(*each) for each in wording.key_figures(found, mix)],
            wording.key_context(found, mix),
        )
        self.chosen_changed.emit()

    @Slot(bool)
    def _make_room(self, is_open: bool) -> None:
        self._layout.setStretchFactor(self.fold, int(is_open))
