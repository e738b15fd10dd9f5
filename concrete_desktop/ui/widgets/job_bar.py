"""A job's progress and its Cancel button, shown only while it runs."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QProgressBar, QWidget

from concrete_desktop.messages import tr
from concrete_desktop.progress import Step
from concrete_desktop.ui.jobs import JobRunner, Work
from concrete_desktop.ui.widgets.basic import Banner, button, label, row


class JobBar(QWidget):
    def __init__(self, banner: Banner) -> None:
        super().__init__()
        self._banner, self.runner = banner, JobRunner(self)
        self._bar, self._activity = QProgressBar(), label(look="muted")
        self._bar.setFixedWidth(160)
        layout = row(self._bar, button(tr("Cancel"), self.runner.cancel), self._activity)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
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
