"""Why this number: what-if curves, each input's part, and the nearest tests."""

from functools import partial
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QHeaderView, QTabWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import NO_CONTEXT
from concrete_desktop.learners.catalogue import method_title
from concrete_desktop.messages import msg, tr
from concrete_desktop.models.explain.contributions import Contributions, contributions, importance
from concrete_desktop.models.explain.what_if import WhatIf, what_if
from concrete_desktop.models.summaries import score_caption
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.prediction_tab.pour_form import Pour
from concrete_desktop.ui.widgets.basic import (
    FILLING,
    STRETCH,
    Choice,
    boxed,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.lazy import Lazy
from concrete_desktop.ui.widgets.plot import Plot

_NEAREST = 5
_PAUSE_MS = 120
_NO_CONTRIBUTION = 0.005  # in the target's SI unit
_STARTER = msg("The starter model holds no tests. Train on your own to see this.")
_NO_TESTS = msg("This model does not keep its tests. Train it again to see this.")


class Why(QTabWidget):
    _model: TrainedModel

    def __init__(self) -> None:
        super().__init__()
        self._values: Floats | None = None
        self._pour = Pour(NO_CONTEXT, None)
        self._is_importance_asked = False
        self.varied = Choice(letters=20)
        self._curve = Lazy(Plot)
        self._parts = Lazy(Plot)
        self._importance = Lazy(Plot)
        self.nearest = CellsView()
        self.nearest.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._nearest_words = label(look="muted", wrap=True)
        hint = label(tr("The other inputs stay as typed."), "muted")
        save = button(tr("Save…"), lambda: self.curve.save(), icon="save")
        controls = row(caption(tr("Var&y:"), self.varied), self.varied, (hint, 1), save)
        nearest = column(self._nearest_words, (self.nearest, FILLING), STRETCH)
        self._pages = (
            (tr("What if"), column(controls, (self._curve, 1)), self._draw_curve),
            (tr("Each input's part"), column(self._parts), self._work_out_parts),
            (tr("Importance"), column(self._importance), self._work_out_importance),
            (tr("Nearest tests"), nearest, self._list_nearest),
        )
        for title, layout, _ in self._pages:
            self.addTab(boxed(layout), title)
            layout.setContentsMargins(0, theme.GAP, 0, 0)
        self._parts_job = JobRunner(self)
        self._parts_job.succeeded.connect(self._draw_parts)
        self._importance_job = JobRunner(self)
        self._importance_job.succeeded.connect(self._draw_importance)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        for signal in (self._pause.timeout, self.currentChanged, self.varied.activated):
            signal.connect(self._refresh)

    @property
    def curve(self) -> Plot:
        return self._curve.page

    @property
    def parts(self) -> Plot:
        return self._parts.page

    @property
    def importance(self) -> Plot:
        return self._importance.page

    def set_model(self, model: TrainedModel) -> None:
        self._model = model
        self._is_importance_asked = False
        self._importance_job.cancel()
        if self._importance.built:
            self.importance.start("", "", "")
        options = [(each.name, each.quantity.title) for each in model.inputs if each.varies]
        self.varied.set_options(options, self.varied.currentData() or "age")

    def explain(self, values: Floats | None, pour: Pour | None = None) -> None:
        """What is on show goes at once, because it was for other values."""
        self._values = values
        self._pour = pour or Pour(NO_CONTEXT, None)
        self._parts_job.cancel()
        if self._curve.built:
            self.curve.getPlotItem().clear()
        if self._parts.built:
            self.parts.start("", "", "")
        self.nearest.fill([], [])
        self.setVisible(values is not None)
        self._pause.start()

    @Slot()
    def _refresh(self) -> None:
        if self._values is not None:
            _, _, show = self._pages[self.currentIndex()]
            show(self._values)

    def _start(self, plot: Plot, title: object, x_label: object, y_label: object = "") -> None:
        model = self._model
        plot.start(title, x_label, y_label, score_caption(model, method_title(model.method)))

    def _draw_curve(self, values: Floats) -> None:
        model = self._model
        name = self.varied.currentData()
        context = self._pour.context
        # Another mix would have given another early result.
        early = self._pour.early if name == "age" else None
        if (curve := what_if(model, values, name, context, early)) is None:
            self.curve.start(tr("No input varied in the tests."), "", "")
            return
        place = model.input_names.index(name)
        varied = model.inputs[place].quantity
        title = tr("The band is the 90 % interval")
        if curve.prediction.outside.any():
            title = tr("The band is the 90 % interval. Grey: unlike the tests")
        self._start(self.curve, title, varied.shown_title, model.target_title)
        self._draw_band(curve, varied)
        own = model.predict(values[None], context, early)
        x = varied.shown_values(own.quantities[:, place])
        y = model.target.quantity.shown_values(own.estimate)
        self.curve.points(x, y, theme.ORANGE, 12, lambda _: tr("Yours"))

    def _draw_band(self, curve: WhatIf, varied: Quantity) -> None:
        target = self._model.target
        found = curve.prediction
        x = varied.shown_values(curve.values)
        figures = np.array([found.estimate, found.lower, found.upper])
        estimate, lower, upper = target.quantity.shown_values(figures)
        is_step_outside = found.outside[:-1] | found.outside[1:]
        changes = np.flatnonzero(np.diff(is_step_outside)) + 1
        for start, end in pairwise([0, *changes, len(is_step_outside)]):
            part = slice(start, end + 1)
            colour = theme.GREY if is_step_outside[start] else theme.BLUE
            self.curve.band(x[part], lower[part], upper[part], colour)
            self.curve.line(x[part], estimate[part], colour)

        def interval(index: int) -> str:
            amount = target.amount(found.lower[index], found.upper[index])
            text = format(amount, target.estimate_format)
            return tr("{label}: {value}", label=tr("90 % interval"), value=text)

        self.curve.name_points(x, estimate, interval)

    def _work_out_parts(self, values: Floats) -> None:
        work = partial(contributions, self._model, values, context=self._pour.context)
        self._parts_job.start(lambda _: work())

    @Slot(object)
    def _draw_parts(self, found: Contributions) -> None:
        target = self._model.target
        title = tr(
            "From {typical} with typical values to {own} with yours",
            typical=format(target.amount(found.typical), target.estimate_format),
            own=format(target.amount(found.typical + found.parts.sum()), target.estimate_format),
        )
        if self._pour.early:
            title = tr("{title}, before the early result", title=title)
        if np.abs(found.parts).max() < _NO_CONTRIBUTION:
            title = tr("These are the typical values. Change one to see its part")
        self._start(self.parts, title, tr("Added or taken away ({unit})", unit=target.shown_unit))
        names = [
            tr(
                "{title} (typical {value})",
                title=each.quantity.title,
                value=each.quantity.figure(each.usual),
            )
            for each in self._model.inputs
        ]
        form = f"{{:+.{target.shown_decimals(target.digits)}f}}"
        self.parts.ranking(names, target.quantity.shown_values(found.parts), form)

    def _work_out_importance(self, _: Floats) -> None:
        if not self._is_importance_asked:
            self._is_importance_asked = True
            self._importance_job.start(partial(importance, self._model))

    @Slot(object)
    def _draw_importance(self, sizes: Floats | None) -> None:
        if sizes is None:
            self.importance.start(_NO_TESTS, "", "")
            return
        target = self._model.target
        title = tr("How far each input moves the estimate, over the training tests")
        x_label = tr("Mean size of its part ({unit})", unit=target.shown_unit)
        self._start(self.importance, title, x_label)
        names = [each.quantity.title for each in self._model.inputs]
        form = f"{{:.{target.shown_decimals(target.digits)}f}}"
        self.importance.ranking(names, target.quantity.shown_values(sizes), form)

    def _list_nearest(self, values: Floats) -> None:
        model = self._model
        domain = model.domain
        if domain is None or domain.measured is None:
            self._nearest_words.setText(str(_NO_TESTS if domain is None else _STARTER))
            self.nearest.hide()
            return
        words = tr(
            "Training tests with their results ({unit}), the most alike first.",
            unit=model.unit_words,
        )
        self._nearest_words.setText(words)
        own = model.with_derived(values[None])
        near = domain.nearest(own[0], _NEAREST)
        figure = partial(model.target.quantity.figure, form=model.target.estimate_format)
        estimate = model.predict(values[None], self._pour.context, self._pour.early).estimate[0]
        rows = [[f"({figure(estimate)})", *map(figure, domain.measured[near])]]
        by_input = np.vstack([own, domain.tests[near]]).T
        for each, line in zip(model.inputs, by_input, strict=False):
            rows.append([each.quantity.figure(value, ".4r") for value in line])
        headers = [tr("Yours"), *(tr("Test {n}", n=n) for n in range(1, len(near) + 1))]
        titles = [each.quantity.shown_title for each in model.inputs]
        titles.insert(0, model.target.quantity.shown_title)
        self.nearest.fill(headers, rows, titles, figures=range(len(headers)))
        self.nearest.show()
