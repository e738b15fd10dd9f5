"""The curve to use, by the survey's own cores, and the others beside it."""

from functools import partial

from PySide6.QtCore import Slot

from concrete_desktop.inspection.calibration import (
    Candidate,
    calibration_basis,
    compare_curves,
    recommended,
)
from concrete_desktop.inspection.curves.limits import SCOPE, percent
from concrete_desktop.inspection.shown import si_formula
from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.messages import N_, Message, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.reports.document import table_of
from concrete_desktop.scoring.curve_errors import CurveErrors
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.cores_plot import plot_cores
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage, refill
from concrete_desktop.ui.inspection_tab.reasons import Reasons
from concrete_desktop.ui.inspection_tab.settings_row import SettingChoice
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    boxed,
    button,
    caption,
    column,
    label,
    row,
    without_margins,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.model_jobs import ModelAdder
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.workspace import Workspace

_HEADERS = (
    N_("Curve"),
    N_("Error on cores left out"),
    N_("Error of the fit"),
    N_("Allowed"),
    N_("Standing"),
)


class CalibrationPage(SurveyPage):
    """It compares the curves whenever it is shown with other cores."""

    def __init__(self, survey: OpenSurvey, workspace: Workspace) -> None:
        super().__init__(survey)
        self._adder = ModelAdder(workspace, self)
        self._saving: tuple[Candidate, object] | None = None  # with its `_standing`
        self._notice = ""  # on a save, which the comparison that is running must not wipe
        self._compared: object = None
        self.candidates: list[Candidate] = []  # those that the cores support
        self.answer = Answer()
        self.banner = Banner()
        self.job = JobBar(self.banner)
        self.compare_button = button(tr("Com&pare curves"), self._compare, "primary")
        self.use_button = button(tr("&Use the selected curve"), self._use, "primary")
        self.scope = SettingChoice(survey, SCOPE)
        self.table = CellsView(whole_rows=True)
        self.refused = label(look="muted", wrap=True)
        self.refused_fold = Fold("", self.refused)
        self.reasons = Reasons(title=tr("How the errors are worked out"))
        self.plot = Plot()
        limits = caption(str(SCOPE.caption), self.scope)
        left = column(
            row(self.use_button, STRETCH, limits, self.scope),
            self.table,
            self.refused_fold,
            (self.reasons, 1),
        )
        self._comparison = boxed(row((left, 5), (self.plot, 3)))
        waiting = row(self.compare_button, self.job, STRETCH)
        layout = column(self.answer, self.banner, waiting, (self._comparison, 1))
        layout.addStretch(0)
        self.setLayout(without_margins(layout))
        self.job.runner.succeeded.connect(self._take)
        self.job.runner.failed.connect(self._show_refusal)
        self.job.runner.cancelled.connect(self._offer_comparing)
        self.table.selectionModel().currentRowChanged.connect(self._explain)
        self._adder.added.connect(self._take_saved)
        self._adder.failed.connect(self._show_not_saved)
        self.table.activated.connect(self._use)

    def refresh(self) -> None:
        """A comparison goes as soon as the cores or the rules behind it change."""
        if self._compared != (basis := calibration_basis(self.open.survey)):
            self._compared = basis
            self._compare()
        elif self.candidates:
            self._show_answer()
            self._explain()

    def _compare(self) -> None:
        self._notice = ""
        self.job.start(partial(compare_curves, self.open.survey))
        self._clear(tr("Comparing the curves on your cores…"))

    def _clear(self, headline: str, context: object = "") -> None:
        self.candidates = []
        self.answer.say(headline, context=context)
        self.compare_button.hide()
        self._comparison.hide()

    @Slot(object)
    def _show_refusal(self, reason: Message) -> None:
        self.banner.say(self._notice, "info")
        context = tr("{text}.", text=reason)
        if self.open.rules.standard.conversion.own is None:
            self._clear(tr("Nothing to calibrate"), context)
        else:
            way = tr("Enter them under Cores (Alt+3).")
            self._clear(tr("No curve can be calibrated yet"), f"{context} {way}")

    @Slot()
    def _offer_comparing(self) -> None:
        self._clear(tr("The curves have not been compared"))
        self.compare_button.show()

    @Slot(object)
    def _take(self, candidates: list[Candidate]) -> None:
        self.candidates = [each for each in candidates if each.refusal is None]
        refused = [each for each in candidates if each.refusal is not None]
        rows = [
            (c.label, _errors(c, c.left_out), _errors(c, c.fit), c.limits.allowed, c.status)
            for c in self.candidates
        ]
        refill(self.table, table_of([(tr(header), 1) for header in _HEADERS], rows))
        height = (
            self.table.verticalHeader().length() + self.table.horizontalHeader().sizeHint().height()
        )
        self.table.setMaximumHeight(height + theme.WIDE)
        title = tr("Methods that these cores cannot support: {n}", n=len(refused))
        self.refused_fold.button.setText(title)
        self.refused_fold.setVisible(bool(refused))
        lines = (tr("{label}: {value}", label=each.label, value=each.status) for each in refused)
        self.refused.setText("\n".join(lines))
        self._comparison.show()
        if best := self._recommended:
            self.table.selectRow(self.candidates.index(best))
        if self.hasFocus():
            self.table.setFocus()
        self._show_answer()
        self._explain()

    @property
    def _recommended(self) -> Candidate | None:
        return recommended(self.candidates, self.open.survey.curve)

    @property
    def _selected(self) -> Candidate | None:
        line = self.table.currentIndex().row()
        return self.candidates[line] if 0 <= line < len(self.candidates) else None

    def _show_answer(self) -> None:
        best = self._recommended
        if best is None or best.left_out is None:
            self.answer.say(tr("These cores support no curve"), tone="warning")
            return
        if best.objections:
            template = N_("The best so far, but it gives no verdict: {curve}")
        elif best.is_used_by(self.open.assessment):
            template = N_("In use, as recommended: {curve}")
        else:
            template = N_("The curve to use: {curve}")
        self.answer.say(
            tr(template, curve=best.label),
            _error_figures(best, best.left_out),
            _equation(best),
            "warning" if best.objections else "",
        )

    @Slot()
    def _explain(self) -> None:
        chosen = self._selected
        is_new = chosen is not None and not chosen.is_used_by(self.open.assessment)
        self.use_button.setEnabled(is_new and self._saving is None)
        if chosen is None:
            return
        why = tr(
            "A close fit proves nothing: a curve can pass through few cores and miss the rest. "
            "So each core is also left out and predicted from the others, and that error decides."
        )
        self.reasons.warnings.say(warnings=chosen.objections)
        self.reasons.set_working([_equation(chosen), why, chosen.limits.formula])
        score = tr(
            "{curve}, on {n} cores. Error on cores left out: {errors}.",
            curve=chosen.label,
            n=len(chosen.predictions),
            errors=_errors(chosen, chosen.left_out),
        )
        y_title = tr("Predicted without that core")
        plot_cores(self.plot, chosen.predictions, chosen.label, y_title, score)

    @Slot()
    def _use(self) -> None:
        if (chosen := self._selected) is None or not self.use_button.isEnabled():
            return
        if (model := chosen.model) is None:
            self._put_to_use(chosen, None)
            return
        self._saving = chosen, self._standing()
        self.use_button.setEnabled(False)
        self._adder.add(lambda: model)

    def _standing(self) -> object:
        """What must be the same for a choice of curve to hold still."""
        return calibration_basis(self.open.survey), self.open.survey.curve

    @Slot(object)
    def _take_saved(self, stored: StoredModel) -> None:
        assert self._saving is not None
        chosen, standing = self._saving
        self._saving = None
        self.open.leaving.emit()  # a core may be half typed
        if standing == self._standing():
            self._put_to_use(chosen, stored.model)
        else:
            words = N_("“{name}” is kept under Models, but is not in use: the survey has changed.")
            self._notice = tr(words, name=stored.name)
            self.banner.say(self._notice, "info")
        self._explain()

    @Slot(object)
    def _show_not_saved(self, problem: Message) -> None:
        self._saving = None
        self.banner.say(problem)
        self._explain()

    def _put_to_use(self, chosen: Candidate, model: TrainedModel | None) -> None:
        with self.banner.catching():
            with self.open.changing() as survey:
                chosen.use(survey, model)
            words = tr("The survey now uses “{name}”.", name=model.name if model else chosen.label)
            words += tr(" It is also kept under Models.") if model else ""
            if chosen.objections:
                words += tr(" It gives no verdict. To go back, choose another under Curve.")
            self.banner.say(words, "info")


def _errors(candidate: Candidate, errors: CurveErrors | None) -> str:
    return str(candidate.limits.shown(errors)) if errors else ""


def _equation(candidate: Candidate) -> object:
    return si_formula(candidate.model.description()) if candidate.model else ""


def _error_figures(candidate: Candidate, left_out: CurveErrors) -> list[KeyFigure]:
    limits = candidate.limits
    mean, standard = limits.figures(left_out)
    errors = (
        (mean, limits.mean, tr("Mean relative error")),
        (standard, limits.standard, tr("Relative standard error")),
    )
    figures = [
        KeyFigure(
            f"{percent(error, limit)} %",
            tr("{title}, {limit} % allowed", title=title, limit=limit) if limits.are_set else title,
        )
        for error, limit, title in errors
        if error is not None
    ]
    return [*figures, KeyFigure(len(candidate.predictions), tr("Cores, each left out in turn"))]
