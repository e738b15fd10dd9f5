"""A list of pours, and beside it the chosen pour's forecast and its strength against age."""

from functools import partial

import numpy as np
from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE
from concrete_desktop.production.forecasting.strength_curve import StrengthCurve, strength_curve
from concrete_desktop.production.pours import Pours
from concrete_desktop.production.review import Outlook, Review
from concrete_desktop.production.strength_units import amount, figure
from concrete_desktop.progress import Progress
from concrete_desktop.reports.content.production.tables import outlook_digits, outlook_table
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.production_tab.page import ResultsView
from concrete_desktop.ui.widgets.answer import Answer, KeyFigure
from concrete_desktop.ui.widgets.basic import column, framed, without_margins
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark, warning_mark
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.plot import Plot

_MARKS = {"error": error_mark, "warning": warning_mark}


class PourCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.answer = Answer()
        self.plot = Lazy(Plot)  # built as the first curve comes, after the page has been shown
        policy = self.plot.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.plot.setSizePolicy(policy)
        self.plot.hide()
        self._runner = JobRunner(self)
        self._runner.succeeded.connect(self._draw)
        self._runner.failed.connect(self.plot.hide)  # it is of the pour before
        self.setLayout(without_margins(column(framed(column(self.answer, (self.plot, 1))))))

    def show_pour(self, review: Review, outlook: Outlook | None) -> None:
        if outlook is None:
            self._runner.cancel()
            self.answer.say()
            self.plot.hide()
            return
        pours = review.pours
        self.answer.say(figures=_figures(pours, outlook), context=_grounds(pours, outlook))
        self._runner.start(partial(_with_its_curve, review, outlook))

    @Slot(object)
    def _draw(self, found: tuple[Pours, Outlook, StrengthCurve]) -> None:
        pours, outlook, curve = found
        pour = outlook.pour
        shown = pours.unit.from_first
        plot = self.plot.page
        self.plot.setVisible(not np.isnan(outlook.estimate))
        strength = tr("Strength ({unit})", unit=pours.unit_words)
        plot.start(pours.name_of(pour), tr("Age (days)"), strength, _grounds(pours, outlook))
        plot.getPlotItem().legend.setOffset((-theme.TIGHT, -theme.TIGHT))
        if not np.isnan(curve.usual).any():
            usual = tr("Usual for its mix")
            plot.line(curve.usual_ages, shown(curve.usual), theme.GREY, name=usual)
        ahead = curve.forecasts
        if len(curve.ages) and not np.isnan(ahead.estimate).any():
            plot.band(curve.ages, shown(ahead.lower), shown(ahead.upper))
            plot.line(curve.ages, shown(ahead.estimate), name=tr("Forecast, 90 % interval"))
            plot.name_points(curve.ages[1:], shown(ahead.estimate[1:]), lambda _: tr("Forecast"))
        plot.line(curve.tested_at, shown(curve.results))
        plot.points(curve.tested_at, shown(curve.results), size=10, names=lambda _: tr("Result"))
        if not np.isnan(grade := shown(pours.grade_strengths[pour])):
            span = 0, pours.grade_ages[pour]
            plot.line(span, (grade, grade), theme.ORANGE, dashed=True, name=pours.grade_of(pour))


class PourList(ResultsView):
    """It shows the chosen pour in `card`, which the page places."""

    pour_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.card = PourCard()
        self.outlooks: list[Outlook] = []
        self._review: Review | None = None
        self.selectionModel().currentRowChanged.connect(self._show_card)
        self.activated.connect(self._ask_for_pour)

    @property
    def current(self) -> Outlook | None:
        line = self.currentIndex().row()
        return self.outlooks[line] if 0 <= line < len(self.outlooks) else None

    def show_outlooks(self, review: Review, outlooks: list[Outlook]) -> None:
        """The cursor stays with its pour, unless that was the first."""
        chosen = self.current.pour if self.current and self.currentIndex().row() else None
        self._review = review
        self.outlooks = outlooks
        table = outlook_table(review.pours, outlooks, with_grounds=False)
        line = next((n for n, each in enumerate(outlooks) if each.pour == chosen), 0)
        self.show_table(table, outlook_marks(outlooks), line)
        if not outlooks:
            self._show_card()

    @Slot()
    def _show_card(self) -> None:
        if self._review is not None:
            self.card.show_pour(self._review, self.current)

    @Slot()
    def _ask_for_pour(self) -> None:
        if self.current:
            self.pour_wanted.emit(self.current.pour)


def outlook_marks(outlooks: list[Outlook]) -> Marks:
    return {
        (line, None): _MARKS[tone](outlook.why)
        for line, outlook in enumerate(outlooks)
        if (tone := _tone(outlook))
    }


def _tone(outlook: Outlook) -> str:
    if outlook.chance < 0.5:
        return "error"
    return "warning" if outlook.chance < SAFE_CHANCE else ""


def _with_its_curve(
    review: Review, outlook: Outlook, _: Progress
) -> tuple[Pours, Outlook, StrengthCurve]:
    curve = strength_curve(review.pours, review.model, review.factors, outlook.pour)
    return review.pours, outlook, curve


def _figures(pours: Pours, outlook: Outlook) -> list[KeyFigure]:
    name = pours.name_of(outlook.pour)
    grade = pours.grade_of(outlook.pour)
    if outlook.is_tested:
        result = figure(outlook.estimate, pours.unit, outlook_digits(pours, outlook), mark=",")
        words = tr("Result of {pour}, under {grade}", pour=name, grade=grade)
        return [KeyFigure(f"{result} {pours.unit.symbol}", words, "error")]
    words = tr("Forecast for {pour} at {age:g} days", pour=name, age=pours.grade_ages[outlook.pour])
    if np.isnan(outlook.estimate):
        return [KeyFigure("–", words)]
    figures = [KeyFigure(amount(outlook.estimate, pours.unit, is_headline=True), words)]
    if outlook.chance_words:
        words = tr("Chance of reaching {grade}", grade=grade)
        figures.append(KeyFigure(outlook.chance_words, words, _tone(outlook)))
    return figures


def _grounds(pours: Pours, outlook: Outlook) -> str:
    if np.isnan(outlook.lower):
        return tr("Basis: {why}.", why=outlook.why)
    span = amount(outlook.lower, pours.unit, outlook.upper)
    return tr("In nine cases of ten, {span}. Basis: {why}.", span=span, why=outlook.why)
