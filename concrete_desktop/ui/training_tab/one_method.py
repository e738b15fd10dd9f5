"""Training one model on the open table."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox

from concrete_desktop.data.dataset import Dataset, Kind
from concrete_desktop.data.quantities import quantity_named
from concrete_desktop.inspection.model_curve import suits_inspection
from concrete_desktop.learners.catalogue import AUTO, choose_method, suitable_methods
from concrete_desktop.learners.settings import SEED
from concrete_desktop.messages import listed, tr
from concrete_desktop.progress import Step
from concrete_desktop.training.features import choose_features, inputs_for
from concrete_desktop.training.holdouts import BY_ROW
from concrete_desktop.training.train import TrainingPlan, TrainingResult, train
from concrete_desktop.ui.jobs import Work
from concrete_desktop.ui.training_tab.convergence import Convergence
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.results import Results
from concrete_desktop.ui.training_tab.settings_form import MethodSettings, form_layout
from concrete_desktop.ui.widgets.basic import Choice, boxed, button, column, label
from concrete_desktop.ui.workspace import Workspace


class OneMethodPage(JobPage):
    hint = (
        "Press Train. The model is fitted to all usable rows, tested on data that it has not "
        "seen, and saved in Models."
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("&Train"))
        self._model_id = 0
        self._kind: Kind | None = None
        self.settings, self.also_held_out = MethodSettings(), Choice()
        self.convergence, self.results = Convergence(), Results(workspace)
        self.predict_button = button(tr("&Predict with this model"), self._predict, "primary")
        self.inspect_button = button(tr("Use in &Inspection"), self._inspect)
        self.advanced = QCheckBox(tr("&Advanced"))
        self._data_words, self._method_words = label(wrap=True), label(wrap=True)
        self._filled = label(look="muted", wrap=True)
        form = form_layout()
        form.addRow(tr("Also test on"), self.also_held_out)
        form.addRow(tr(SEED.label), self.seed_field)
        options = boxed(column(form, self.settings))
        options.hide()
        self.lay_out(
            [
                *(label(tr("Data"), "heading"), self._data_words),
                *(label(tr("Method"), "heading"), self._method_words),
                *(self.advanced, options, self._filled),
            ],
            [self.inspect_button, self.predict_button],
            [(self.convergence, 200), (self.results, 480)],
        )
        self.advanced.toggled.connect(options.setVisible)
        self.settings.method_changed.connect(self._describe)
        workspace.models_changed.connect(self._show_uses)

    def offer_for(self, dataset: Dataset) -> None:
        methods, shown = suitable_methods(dataset), self.settings.choice.currentData()
        if dataset.kind is not self._kind or shown not in [method.name for method in methods]:
            shown = choose_method(AUTO, dataset.kind).name
        self._kind = dataset.kind
        self.settings.offer(methods, shown)
        labels = [each.header for each in dataset.columns if each.quantity is None]
        self.also_held_out.set_options(
            [
                ("", tr("Nothing more")),
                (BY_ROW, tr("Random rows")),
                *((header, tr("Unseen “{column}”", column=header)) for header in labels),
            ],
            self.also_held_out.currentData(),
        )

    def work(self, dataset: Dataset) -> Work:
        method = self.settings.method
        settings = method.complete(self.settings.settings_of(method.name))
        plan = TrainingPlan(
            method.name, settings, self.seed, self.also_held_out.currentData() or None
        )
        return partial(train, dataset, plan)

    def clear(self) -> None:
        self._model_id = 0
        self.convergence.begin(self.settings.method.stages if self.runner.busy else ())
        self.results.hide()
        self._filled.clear()
        self._show_uses()

    def show_steps(self, steps: list[Step]) -> None:
        self.convergence.extend([step.point for step in steps if step.point])

    def show_result(self, result: object) -> None:
        assert isinstance(result, TrainingResult)
        self.status.setText(tr("The model was trained, but not saved."))
        with self.banner.catching():
            stored = self.workspace.add_model(result.model)
            self._model_id = stored.id
            words = "Trained in {s:.1f} s and saved in Models as “{name}”."
            self.status.setText(tr(words, s=result.seconds, name=stored.name))
            warnings = filter(None, (result.model.caution(), result.shortfall))
            self.banner.say(" ".join(map(str, warnings)), "warning")
        self._filled.setText(str(result.model.filling() or ""))
        self.results.show_result(result)
        self._show_uses()
        if self.isVisible():
            self.predict_button.setFocus()

    @Slot()
    def _describe(self) -> None:
        if (dataset := self.workspace.dataset) is None:
            return
        method = self.settings.method
        features = choose_features(dataset, method, None)
        names = inputs_for(features, dataset)
        lines = [str(dataset.summary(names))]
        derived = [name for name in features if name not in names]
        for words, shown in (("Inputs: {all}", names), ("Worked out from them: {all}", derived)):
            if shown:
                lines.append(tr(words, all=listed(quantity_named(name).title for name in shown)))
        self._data_words.setText("\n".join(lines))
        self._method_words.setText(f"{tr(method.label)}. {tr(method.summary)}")

    @Slot()
    def _show_uses(self) -> None:
        model = self.workspace.usable_models.get(self._model_id)
        self.predict_button.setVisible(model is not None)
        self.inspect_button.setVisible(model is not None and suits_inspection(model))

    def _predict(self) -> None:
        self.workspace.prediction_wanted.emit(self._model_id)

    def _inspect(self) -> None:
        self.workspace.inspection_wanted.emit(self._model_id)
