"""Pages of the Inspection tab, which are worked out only while they are showing."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QResizeEvent

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.messages import tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.document import ReportTable
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import label
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.deferred_page import DeferredPage

Content = TypeVar("Content")

_PATIENCE_MS = 200  # for which outdated results may stand


class SurveyPage(DeferredPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey.leaving, survey.recalculated)
        self.open = survey


class WholeSurveyPage(SurveyPage, Generic[Content]):
    """One that needs every member's result. A worker makes its content, and it is then shown."""

    def __init__(self, survey: OpenSurvey, prepare: Callable[[Assessment], Content]) -> None:
        """`prepare` runs in the worker."""
        super().__init__(survey)
        self._prepare = prepare
        self._asked_of: Assessment | None = None
        self._runner = JobRunner(self)
        self._cover = label(look="muted", wrap=True)
        self._cover.setParent(self)
        self._cover.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._cover.setAutoFillBackground(True)
        self._cover.hide()
        self._patience = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._patience.timeout.connect(self._cover_up)
        self._runner.succeeded.connect(self._take)
        self._runner.failed.connect(self._cover_up)

    @property
    def is_up_to_date(self) -> bool:
        """Whether its rows are those of the survey as it now stands."""
        return self._asked_of is self.open.assessment and not self._runner.busy

    def show_content(self, content: Content) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        assessment = self.open.assessment
        if assessment is not self._asked_of:
            self._asked_of = assessment
            self._runner.start(partial(_prepared, self._prepare, assessment))
            if not self._patience.isActive():
                self._patience.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cover.setGeometry(self.rect())

    def _cover_up(self, why: object = None) -> None:
        self._patience.stop()
        self._cover.setText(str(why or tr("Working out the results…")))
        self._cover.setGeometry(self.rect())
        self._cover.show()
        self._cover.raise_()

    @Slot(object)
    def _take(self, content: Content) -> None:
        self._patience.stop()
        self._cover.hide()
        self.show_content(content)


def _prepared(
    prepare: Callable[[Assessment], Content], assessment: Assessment, progress: Progress
) -> Content:
    assessment.work_out(progress)
    return prepare(assessment)


def refill(view: CellsView, table: ReportTable) -> None:
    """The cursor stays in its row."""
    line = max(view.currentIndex().row(), 0)
    view.fill(table.headers, table.rows)
    view.selectRow(min(line, len(table.rows) - 1))
