"""What stands under a result: its warnings, and its working a click away."""

from collections.abc import Iterable

from PySide6.QtWidgets import QSizePolicy, QWidget

from concrete_desktop.inspection.printed import differences
from concrete_desktop.inspection.verdicts.batch import Batch
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.inspection.verdicts.verdict import Verdict
from concrete_desktop.messages import tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import column, without_margins
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.widgets.working_view import WorkingView

VERDICT_TONES = {Verdict.REACHES: "pass", Verdict.FALLS_SHORT: "error", None: "warning"}
_LEAST_LINES = 5  # of the working


class Reasons(QWidget):
    def __init__(self, short: int = 2, title: str = "") -> None:
        super().__init__()
        self.warnings = WarningList(short)
        self.working = WorkingView()
        self.working.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.working.setMinimumHeight(_LEAST_LINES * self.fontMetrics().lineSpacing())
        self.fold = Fold(title or tr("Working"), self.working)
        self._layout = without_margins(column(self.warnings, self.fold))
        self._layout.setSpacing(theme.TIGHT)
        self._layout.addStretch(0)
        self.setLayout(self._layout)
        self.fold.toggled.connect(self._share_room)
        self._share_room()

    def set_working(self, lines: Iterable[object]) -> None:
        shown = list(filter(None, lines))
        self.working.show_paragraphs(shown)
        self.fold.setVisible(bool(shown))
        self._share_room()

    def show_member(self, result: MemberResult, said: Iterable[object] = ()) -> None:
        """Without what has been `said` elsewhere on the page."""
        self.warnings.say(warnings=_unsaid([*result.concerns, *differences(result)], said))
        estimate = result.estimate
        if estimate is None:
            self.set_working([])
            return
        lead = estimate.strength.words or tr("Estimated by")
        rule = tr("{label}: {value}", label=lead, value=estimate.rule)
        self.set_working([rule, *result.working])

    def show_batch(self, batch: Batch, said: Iterable[object] = ()) -> None:
        if batch.is_of_note:
            self.warnings.say(warnings=_unsaid(batch.concerns, said))
        else:  # nobody expects a figure of it
            self.warnings.say(notes=batch.judgement.missing[:1])
        self.set_working(batch.working)

    def clear(self) -> None:
        self.warnings.say()
        self.set_working([])

    def _share_room(self) -> None:
        """An open fold takes what is spare."""
        takes_room = self.fold.is_open and not self.fold.isHidden()
        self._layout.setStretch(1, int(takes_room))
        self._layout.setStretch(2, int(not takes_room))


def _unsaid(concerns: Iterable[object], said: Iterable[object]) -> list[str]:
    known = list(map(str, said))
    return [
        words for words in map(str, concerns) if not any(each.endswith(words) for each in known)
    ]
