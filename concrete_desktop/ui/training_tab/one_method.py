"""Training one model on the open table."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox

from concrete_desktop.datasets.context import context_names
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import AUTO, suitable_methods
from concrete_desktop.learners.settings import SEED
from concrete_desktop.library.model_store import STARTER_ID
from concrete_desktop.messages import N_, InputError, listed, tr
from concrete_desktop.models.target import TARGETS, Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Step
from concrete_desktop.quantities.catalogue import Kind, quantity_named
from concrete_desktop.training.features import choose_features, inputs_for
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.targets import has_slumps, usual_target
from concrete_desktop.training.train import train
from concrete_desktop.training.validation.holdouts import BY_ROW
from concrete_desktop.ui.jobs import Work
from concrete_desktop.ui.training_tab.convergence import Convergence
from concrete_desktop.ui.training_tab.holdout_choice import holdout_options
from concrete_desktop.ui.training_tab.model_page import ModelPage
from concrete_desktop.ui.training_tab.settings_form import MethodSettings, form_layout
from concrete_desktop.ui.widgets.basic import Choice, boxed, column, label
from concrete_desktop.ui.workspace import Workspace


class OneMethodPage(ModelPage):
    hint = N_(
        "Press Train. The model is fitted to all usable rows, tested on data that it has not "
        "seen, and saved in Models."
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("&Train"))
        self._kind: Kind | None = None
        self.settings, self.also_held_out = MethodSettings(), Choice()
        self.convergence = Convergence()
        self.advanced = QCheckBox(tr("&Advanced"))
        self._data_words, self._method_words = label(wrap=True), label(wrap=True)
        self.target, self.base = Choice(), Choice()
        form = self._form = form_layout()
        form.addRow(tr("Predict"), self.target)
        form.addRow(tr("Start from"), self.base)
        form.addRow(tr("Also test on"), self.also_held_out)
        form.addRow(tr(SEED.label), self.seed_field)
        options = boxed(column(form, self.settings))
        options.hide()
        self.lay_out_with(
            [
                *(label(tr("Data"), "heading"), self._data_words),
                *(label(tr("Method"), "heading"), self._method_words),
                *(self.advanced, options),
            ],
            (self.convergence, 200),
        )
        self.advanced.toggled.connect(options.setVisible)
        self.settings.method_changed.connect(self._describe)
        self.base.activated.connect(self._describe)
        self.target.activated.connect(self._offer_methods)
        workspace.models_changed.connect(self._list_models)
        self._list_models()

    def offer_for(self, dataset: Dataset) -> None:
        usual = usual_target(dataset)
        targets = TARGETS.values() if has_slumps(dataset) else [usual]
        self.target.set_options(((each.name, each.quantity.title) for each in targets), usual.name)
        self._form.setRowVisible(self.target, self.target.count() > 1)
        options = [("", tr("Nothing more")), (BY_ROW, tr("Random rows")), *holdout_options(dataset)]
        self.also_held_out.set_options(options, self.also_held_out.currentData())
        self._offer_methods()

    def start_from(self, model_id: int) -> None:
        self.base.setCurrentIndex(self.base.findData(model_id))
        if model_id != STARTER_ID:
            self.advanced.setChecked(True)
        if self.workspace.dataset is not None:
            self._kind = None  # which brings back the automatic method
            self._offer_methods()

    def work(self, dataset: Dataset) -> Work:
        method = self.settings.method
        settings = method.complete(self.settings.settings_of(method.name))
        plan = TrainingPlan(
            method.name,
            settings,
            self.seed,
            self.also_held_out.currentData() or None,
            base=self._chosen_base,
            target=self._chosen_target,
        )
        return partial(train, dataset, plan)

    def clear(self) -> None:
        super().clear()
        self.convergence.begin(self.settings.method.stages if self.runner.busy else ())

    def show_steps(self, steps: list[Step]) -> None:
        self.convergence.extend([step.point for step in steps if step.point])

    @property
    def _chosen_target(self) -> Target:
        return TARGETS[self.target.currentData()]

    @property
    def _takes_a_base(self) -> bool:
        method = self.settings.method
        return method.name == AUTO and method.has_prior

    @property
    def _chosen_base(self) -> TrainedModel | None:
        """The starter is where the automatic method starts anyway."""
        if not self._takes_a_base or self.base.currentData() == STARTER_ID:
            return None
        return self.workspace.usable_models[self.base.currentData()]

    @Slot()
    def _list_models(self) -> None:
        own = ((key, each.model) for key, each in self.workspace.own_models.items())
        options = [(key, model.name) for key, model in own if model and model.is_of_mix_strength]
        self.base.set_options([(STARTER_ID, tr("Other labs")), *options], self.base.currentData())
        self._describe()

    @Slot()
    def _offer_methods(self) -> None:
        dataset = self.workspace.dataset
        assert dataset is not None
        methods = suitable_methods(dataset, self._chosen_target)
        shown = self.settings.choice.currentData()
        if dataset.kind is not self._kind or shown not in [method.name for method in methods]:
            shown = AUTO
        self._kind = dataset.kind
        self.settings.offer(methods, shown)

    @Slot()
    def _describe(self) -> None:
        if self.workspace.dataset is None or self._kind is None:
            return
        target = self._chosen_target
        dataset = self.workspace.dataset.with_target(target.name)
        method = self.settings.method
        self._form.setRowVisible(self.base, self._takes_a_base)
        about = f"{tr(method.label)}. {tr(method.summary)}"
        if base := self._chosen_base:
            about = tr("Starts from “{name}”, which stays as it is.", name=base.name)
        self._method_words.setText(about)
        try:
            features = choose_features(dataset, method, None, target)
        except InputError:  # Train says why
            features = []
        names = inputs_for(features, dataset)
        lines = [str(dataset.summary(names))]
        derived = [name for name in features if name not in names]
        inputs = [*names, *(context_names(dataset) if method.has_prior else ())]
        for words, shown in (
            (N_("Inputs: {all}"), inputs),
            (N_("Worked out from them: {all}"), derived),
        ):
            if shown:
                lines.append(tr(words, all=listed(quantity_named(name).title for name in shown)))
        self._data_words.setText("\n".join(lines))
