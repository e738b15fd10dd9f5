"""Why this number: what-if curves, each input's part, and the nearest tests."""

from functools import partial

import numpy as np
from PySide6.QtCore import QTimer, Slot
from PySide6.QtWidgets import QTabWidget

from concrete_desktop.arrays import Floats
from concrete_desktop.datasets.context import NO_CONTEXT
from concrete_desktop.messages import msg, tr
from concrete_desktop.models.explain.contributions import Contributions, contributions, importance
from concrete_desktop.models.explain.what_if import what_if
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.prediction_tab.pour_form import Pour
from concrete_desktop.ui.widgets.basic import Choice, boxed, caption, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.plot import Plot

_NEAREST = 5
_PAUSE_MS = 120
_STARTER = msg("The starter model holds no tests. Train on your own to see this.")
_NO_TESTS = msg("This model does not keep its tests. Train it again to see this.")


class Why(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self._model: TrainedModel | None = None
        self._values: Floats | None = None
        self._pour = Pour(NO_CONTEXT, None)
        self._weighed: TrainedModel | None = None
        self.varied, self.curve = Choice(letters=20), Plot()
        self.parts, self.importance, self.nearest = Plot(), Plot(), CellsView()
        self._nearest_words = label(look="muted", wrap=True)
        hint = label(tr("The other inputs stay as typed."), "muted")
        top = row(caption(tr("Var&y:"), self.varied), self.varied, (hint, 1))
        self._pages = (
            (tr("What if"), boxed(column(top, (self.curve, 1)), 4), self._draw_curve),
            (tr("Each input's part"), self.parts, self._work_out_parts),
            (tr("Importance"), self.importance, self._weigh),
            (
                tr("Nearest tests"),
                boxed(column(self._nearest_words, (self.nearest, 1)), 4),
                self._list_nearest,
            ),
        )
        for title, page, _ in self._pages:
            self.addTab(page, title)
        self._parts_job, self._importance_job = JobRunner(self), JobRunner(self)
        self._parts_job.succeeded.connect(self._draw_parts)
        self._importance_job.succeeded.connect(self._draw_importance)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        for signal in (self._pause.timeout, self.currentChanged, self.varied.activated):
            signal.connect(self._refresh)

    def set_model(self, model: TrainedModel) -> None:
        self._model, self._weighed = model, None
        self._importance_job.cancel()
        self.importance.start("", "", "")
        options = [
            (each.name, each.quantity.title) for each in model.inputs if each.low < each.high
        ]
        self.varied.set_options(options, self.varied.currentData() or "age")

    def explain(self, values: Floats | None, pour: Pour | None = None) -> None:
        """What is on show goes at once, because it was for other values."""
        self._values = values
        self._pour = pour or Pour(NO_CONTEXT, None)
        self._parts_job.cancel()
        for plot in (self.curve, self.parts):
            plot.getPlotItem().clear()
        self.parts.retitle("")
        self.nearest.fill([], [])
        self.setVisible(values is not None)
        self._pause.start()

    @Slot()
    def _refresh(self) -> None:
        if self._model is not None and self._values is not None:
            self._pages[self.currentIndex()][2](self._model, self._values)

    def _draw_curve(self, model: TrainedModel, values: Floats) -> None:
        name = self.varied.currentData()
        context = self._pour.context
        # Another mix would have given another early result.
        early = self._pour.early if name == "age" else None
        if (curve := what_if(model, values, name, context, early)) is None:
            return
        place, found = model.input_names.index(name), curve.prediction
        title = tr("Dashed: 90 % interval. Grey: unlike the tests")
        x_label = model.inputs[place].quantity.title_with_unit
        self.curve.start(title, x_label, model.target_title)
        for line, dashed in ((found.estimate, False), (found.lower, True), (found.upper, True)):
            self.curve.line(curve.values, line, theme.now.rule, dashed=dashed)
            if not found.outside.all():
                self.curve.line(curve.values, np.where(found.outside, np.nan, line), dashed=dashed)
        own = model.with_derived(values[None])[:, place]
        self.curve.points(
            own, model.predict(values[None], context, early).estimate, theme.ORANGE, 12
        )

    def _work_out_parts(self, model: TrainedModel, values: Floats) -> None:
        context = self._pour.context
        self._parts_job.start(lambda _: contributions(model, values, context=context))

    @Slot(object)
    def _draw_parts(self, found: Contributions) -> None:
        assert self._model is not None
        target = self._model.target
        title = tr(
            "From {typical:.1f} with typical values to {own:.1f} with yours",
            typical=target.amount(found.typical),
            own=target.amount(found.typical + found.parts.sum()),
        )
        if np.abs(found.parts).max() < 0.005:
            title = tr("These are the typical values. Change one to see its part")
        self.parts.start(title, tr("Added or taken away ({unit})", unit=target.unit), "")
        inputs = self._model.inputs
        names = [tr("{e.quantity.title} (typical {e.typical:.4g})", e=each) for each in inputs]
        self.parts.ranking(names, found.parts, "{:+.1f}")

    def _weigh(self, model: TrainedModel, _: Floats) -> None:
        if model is not self._weighed:
            self._weighed = model
            self._importance_job.start(partial(importance, model))

    @Slot(object)
    def _draw_importance(self, sizes: Floats | None) -> None:
        if sizes is None or self._model is None:
            self.importance.start(_NO_TESTS, "", "")
            return
        title = tr("How far each input moves the estimate, over the training tests")
        self.importance.start(
            title, tr("Mean size of its part ({unit})", unit=self._model.target.unit), ""
        )
        self.importance.ranking(self._titles(), sizes, "{:.1f}")

    def _list_nearest(self, model: TrainedModel, values: Floats) -> None:
        words = msg("Training tests with their results, the most alike first.")
        known = model.domain
        if known is None or known.measured is None:
            self._nearest_words.setText(str(_NO_TESTS if known is None else _STARTER))
            return
        self._nearest_words.setText(str(words))
        own = model.with_derived(values[None])
        near = known.nearest(own[0], _NEAREST)
        strengths = [f"({model.estimate(values[None], self._pour.context)[0]:.1f})"]
        strengths += [f"{strength:.1f}" for strength in known.measured[near]]
        inputs = np.vstack([own, known.tests[near]]).T[: len(model.inputs)]
        self.nearest.fill(
            [tr("Yours"), *(tr("Test {n}", n=n) for n in range(1, len(near) + 1))],
            [strengths, *([f"{value:.5g}" for value in line] for line in inputs)],
            [model.target_title, *(e.quantity.title_with_unit for e in model.inputs)],
        )

    def _titles(self) -> list[object]:
        return [each.quantity.title for each in self._model.inputs] if self._model else []
