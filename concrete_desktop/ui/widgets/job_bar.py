"""A job's progress and its Cancel button, shown only while it runs."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QProgressBar, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.progress import Step
from concrete_desktop.ui.jobs import JobRunner, Work
from concrete_desktop.ui.widgets.basic import Banner, button, label, row, without_margins


class JobBar(QWidget):
    def __init__(self, banner: Banner, *, must_finish: bool = False) -> None:
        super().__init__()
        self._banner = banner
        self.runner = JobRunner(self, must_finish=must_finish)
        self._bar = QProgressBar()
        self._activity = label(look="muted")
        self._bar.setFixedWidth(160)
        cancel = button(tr("Cancel"), self.runner.cancel)
        self.setLayout(without_margins(row(self._bar, cancel, self._activity)))
        self.hide()
        self.runner.progressed.connect(self._advance)
        self.runner.failed.connect(banner.say)
        for ending in (self.runner.succeeded, self.runner.failed, self.runner.cancelled):
            ending.connect(self.hide)

    def start(self, work: Work) -> None:
        self.runner.start(work)
        self._banner.say()
        self._advance([Step(0.0)])
        self.show()

    @Slot(object)
    def _advance(self, steps: list[Step]) -> None:
        self._bar.setValue(round(100 * steps[-1].fraction))
        self._activity.setText(str(steps[-1].activity or ""))
