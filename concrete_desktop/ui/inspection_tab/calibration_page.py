"""Comparing curves on the survey's cores, and taking one."""

from functools import partial

from PySide6.QtCore import Slot

from concrete_desktop.inspection.calibration import (
    Candidate,
    calibration_basis,
    compare_curves,
    recommended,
)
from concrete_desktop.inspection.curves.limits import SCOPE
from concrete_desktop.messages import N_, tr
from concrete_desktop.reports.document import table_of
from concrete_desktop.scoring.curve_errors import CurveErrors
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage, refill
from concrete_desktop.ui.inspection_tab.settings_row import SettingChoice
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Notes,
    button,
    caption,
    column,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.workspace import Workspace

_HEADERS = (
    *(N_("Curve"), N_("Fit (mean rel. error, %)"), N_("Fit (rel. std. error, %)")),
    *(
        N_("Left out (mean rel. error, %)"),
        N_("Left out (rel. std. error, %)"),
        N_("Allowed"),
        N_("Standing"),
    ),
)


class CalibrationPage(SurveyPage):
    def __init__(self, survey: OpenSurvey, workspace: Workspace) -> None:
        super().__init__(survey)
        self._workspace, self._compared = workspace, object()
        self.candidates: list[Candidate] = []
        self.table, self.notes, self.banner = CellsView(whole_rows=True), Notes(), Banner()
        self.job = JobBar(self.banner)
        self.scope = SettingChoice(survey, SCOPE)
        self.compare_button = button(tr("Com&pare curves"), self._compare, "primary")
        self.use_button = button(tr("&Use the selected curve"), self._use)
        limits = caption(str(SCOPE.caption), self.scope)
        top = row(self.compare_button, self.use_button, limits, self.scope, (self.job, 1), STRETCH)
        self.setLayout(column(top, self.banner, (self.table, 3), (self.notes, 1)))
        self.setFocusProxy(self.compare_button)
        self.job.runner.succeeded.connect(self._take)
        self.table.selectionModel().currentRowChanged.connect(self._explain)
        self.table.activated.connect(self._use)

    def refresh(self) -> None:
        """A comparison goes as soon as the cores or the rules behind it change."""
        if self._compared != (basis := calibration_basis(self.open.survey)):
            self._compared = basis
            self.job.runner.cancel()
            self.banner.say()
            self._take([])

    def _compare(self) -> None:
        self.job.start(partial(compare_curves, self.open.survey))

    @Slot(object)
    def _take(self, candidates: list[Candidate]) -> None:
        self.candidates = candidates
        rows = [
            (c.label, *_figures(c, c.fit), *_figures(c, c.left_out), c.limits.allowed, c.status)
            for c in candidates
        ]
        refill(self.table, table_of([(tr(header), 1) for header in _HEADERS], rows))
        if best := recommended(candidates, self.open.survey.curve):
            self.table.selectRow(candidates.index(best))
            self.table.setFocus()
        self._explain()

    @property
    def _selected(self) -> Candidate | None:
        return self.candidates[self.table.currentIndex().row()] if self.candidates else None

    @Slot()
    def _explain(self) -> None:
        chosen = self._selected
        self.use_button.setEnabled(chosen is not None and chosen.refusal is None)
        why = tr(
            "A close fit proves nothing: a curve can pass through few cores and miss the rest. "
            "So each core is also left out and predicted from the others, and that error decides."
        )
        if chosen is None:
            first = tr(
                "Enter three cores or more under Cores, then compare the curves that they give."
            )
            self.notes.set_lines([first, why])
            return
        equation = [chosen.model.description()] if chosen.model else []
        self.notes.set_lines(
            [f"{chosen.label}. {chosen.status}", *equation, chosen.limits.formula, why]
        )

    @Slot()
    def _use(self) -> None:
        if (chosen := self._selected) is None or chosen.refusal is not None:
            return
        with self.banner.catching():
            model = chosen.model and self._workspace.add_model(chosen.model).model
            with self.open.changing() as survey:
                chosen.use(survey, model)
            words = tr("The survey now uses “{name}”.", name=model.name if model else chosen.label)
            words += tr(" It is also kept under Models.") if model else ""
            if chosen.objections:
                words += tr(" It gives no verdict. To go back, choose another under Curve.")
            self.banner.say(words, "info")


def _figures(candidate: Candidate, errors: CurveErrors | None) -> list[str]:
    figures = candidate.limits.figures(errors) if errors else (None, None)
    return ["" if figure is None else f"{figure:.1f}" for figure in figures]
