"""A list of pours, and beside it the chosen pour's curve of strength against age."""

import numpy as np
from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.messages import tr
from concrete_desktop.production.forecasting.forecasts import SAFE_CHANCE
from concrete_desktop.production.review import Outlook, Review
from concrete_desktop.reports.content.production.tables import outlook_table, span_words
from concrete_desktop.ui import theme
from concrete_desktop.ui.production_tab.page import ResultsView
from concrete_desktop.ui.widgets.basic import column, label
from concrete_desktop.ui.widgets.cells_view import Marks, error_mark, warning_mark
from concrete_desktop.ui.widgets.plot import Plot


class PourCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self.words = label(wrap=True)
        self.setLayout(layout := column((self.plot, 1), self.words))
        layout.setContentsMargins(0, 0, 0, 0)

    def show_pour(self, review: Review, outlook: Outlook | None) -> None:
        pours = review.pours
        unit = tr("Strength ({unit})", unit=pours.unit_words)
        self.plot.start(
            "" if outlook is None else pours.name_of(outlook.pour), tr("Age (days)"), unit
        )
        self.plot.getPlotItem().legend.setOffset((-4, -4))
        self.words.setText("" if outlook is None else _in_words(review, outlook))
        if outlook is None:
            return
        pour = outlook.pour
        factor = pours.unit.factor
        has_result = pours.has_result[pour]
        tested_at = pours.tested_at[pour, has_result]
        results = pours.results[pour, has_result] / factor
        ages, found = review.curve(pour)
        usual_ages, usual = review.usual_curve(pour)
        if not np.isnan(usual).any():
            self.plot.line(usual_ages, usual / factor, theme.GREY, name=tr("Usual for its mix"))
        if len(ages) > 1 and not np.isnan(found.estimate).any():
            self.plot.band(ages, found.lower / factor, found.upper / factor)
            self.plot.line(ages, found.estimate / factor, name=tr("Forecast, 90 % interval"))
        self.plot.line(tested_at, results)
        self.plot.points(tested_at, results, size=10)
        if not np.isnan(grade := pours.grade_strengths[pour] / factor):
            span = 0, pours.grade_ages[pour]
            self.plot.line(
                span, (grade, grade), theme.ORANGE, dashed=True, name=pours.grade_of(pour)
            )


class PourList(ResultsView):
    """It shows the chosen pour in `curve`, which the page places."""

    pour_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.curve = PourCurve()
        self.outlooks: list[Outlook] = []
        self._review: Review | None = None
        self.selectionModel().currentRowChanged.connect(self._show_curve)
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
        marks: Marks = {
            (line, None): (error_mark if each.chance < 0.5 else warning_mark)(each.why)
            for line, each in enumerate(outlooks)
            if each.chance < SAFE_CHANCE
        }
        line = next((n for n, each in enumerate(outlooks) if each.pour == chosen), 0)
        self.show_table(table, marks, line)
        if not outlooks:
            self._show_curve()

    @Slot()
    def _show_curve(self) -> None:
        if self._review is not None:
            self.curve.show_pour(self._review, self.current)

    @Slot()
    def _ask_for_pour(self) -> None:
        if self.current:
            self.pour_wanted.emit(self.current.pour)


def _in_words(review: Review, outlook: Outlook) -> str:
    pours = review.pours
    grounds = tr("Basis: {why}.", why=outlook.why)
    if outlook.is_tested or np.isnan(outlook.estimate):
        return grounds
    forecast = tr(
        "At {age:g} days: {estimate} {unit}, and {span} in nine cases of ten.",
        age=pours.grade_ages[outlook.pour],
        estimate=pours.figure(outlook.estimate),
        unit=pours.unit.symbol,
        span=span_words(pours, outlook.lower, outlook.upper),
    )
    chance = outlook.chance_words
    grade = pours.grade_of(outlook.pour)
    reaching = chance and tr("Chance of reaching {grade}: {chance}.", grade=grade, chance=chance)
    return " ".join(filter(None, (forecast, reaching, grounds)))
