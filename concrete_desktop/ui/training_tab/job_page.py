"""What the Training tab's pages share: Start and Cancel, a side panel, and an answer."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QProgressBar, QWidget

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.settings import SEED
from concrete_desktop.messages import Message, tr
from concrete_desktop.progress import Step
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner, Work
from concrete_desktop.ui.training_tab.settings_form import text_field
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Part,
    boxed,
    button,
    column,
    framed,
    label,
    row,
    scrolling,
)
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.widgets.model_jobs import ModelAdder
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.workspace import Workspace

_PANEL_WIDTH = 320


class JobPage(QWidget):
    # Shown until the first run.
    title = ""
    hint = ""

    def __init__(self, workspace: Workspace, action: str) -> None:
        super().__init__()
        self.workspace = workspace
        self.runner = JobRunner(self)
        self.adder = ModelAdder(workspace, self)
        self.answer = Answer()
        self.banner = Banner()
        self.warnings = WarningList(short=2)
        self.status = label(look="muted", wrap=True)
        self.progress = QProgressBar()
        self.start_button = button(action, self._start, "primary")
        self.cancel_button = button(tr("&Cancel"), self.runner.cancel)
        self.seed_field = text_field(SEED)
        self.runner.progressed.connect(self._show_progress)
        self.runner.succeeded.connect(self._finish)
        self.runner.failed.connect(self._show_failure)
        self.runner.cancelled.connect(self._show_cancelled)
        self.adder.failed.connect(self.banner.say)

    def offer_for(self, dataset: Dataset) -> None:
        raise NotImplementedError

    def work(self, dataset: Dataset) -> Work:
        """The job, from what the side panel holds. May raise `InputError`."""
        raise NotImplementedError

    def clear(self) -> None:
        self.answer.say()
        self.warnings.say()

    def show_steps(self, steps: list[Step]) -> None:
        """For a page that shows more than the progress bar."""

    def show_result(self, result: object) -> None:
        raise NotImplementedError

    def has_results_to_keep(self) -> bool:
        """Results that are saved nowhere else stay when another table is opened."""
        return False

    def after_cancelling(self) -> str:
        return tr("Cancelled. No model was saved.")

    @property
    def seed(self) -> int:
        return int(SEED.parse(self.seed_field.text()))

    def lay_out(self, side: list[Part], beside_answer: list[Part], body: list[Part]) -> None:
        buttons = row((self.start_button, 1), self.cancel_button)
        panel = framed(column(buttons, (scrolling(boxed(column(*side, STRETCH), theme.TIGHT)), 1)))
        panel.setFixedWidth(_PANEL_WIDTH)
        top = row((self.answer, 1), column(row(*beside_answer), STRETCH))
        page = column(top, self.progress, self.status, self.banner, *body, STRETCH)
        # It scrolls only in a low window with its folds open.
        self._pages = PageOrHint(column(scrolling(boxed(page))), tr(self.title), tr(self.hint))
        layout = row(panel, (self._pages, 1))
        layout.setSpacing(theme.WIDE)
        self.setLayout(layout)
        self.show_status("")

    def show_status(self, status: object) -> None:
        self.status.setText(str(status))
        self.status.setVisible(bool(status))
        self.start_button.setEnabled(not self.runner.busy)
        self.cancel_button.setEnabled(self.runner.busy)
        self.progress.setVisible(self.runner.busy)

    def take_dataset(self) -> None:
        if (dataset := self.workspace.dataset) is not None:
            self.offer_for(dataset)
            if not (self.runner.busy or self.has_results_to_keep()):
                self.banner.say()
                self.clear()
                self.show_status("")
                self._pages.show_page(False)

    def _start(self) -> None:
        self._pages.show_page(True)
        with self.banner.catching():
            if (dataset := self.workspace.dataset) is not None:
                self.runner.start(self.work(dataset))
                self.progress.setValue(0)
                self.clear()
                self.show_status(tr("Starting…"))
                self.cancel_button.setFocus()

    @Slot(object)
    def _show_progress(self, steps: list[Step]) -> None:
        self.progress.setValue(round(100 * steps[-1].fraction))
        self.status.setText(str(steps[-1].activity or self.status.text()))
        self.show_steps(steps)

    @Slot(object)
    def _finish(self, result: object) -> None:
        self.show_status("")
        self.show_result(result)

    @Slot(object)
    def _show_failure(self, message: Message) -> None:
        self.clear()
        self.show_status("")
        self.answer.say(tr("No model was made."))
        self.banner.say(message)

    @Slot()
    def _show_cancelled(self) -> None:
        self.show_status(self.after_cancelling())
