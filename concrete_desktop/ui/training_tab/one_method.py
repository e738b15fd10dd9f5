"""Training one model on the open table."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy, QWidget

from concrete_desktop.datasets.context import context_names
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import AUTO, method_title, suitable_methods
from concrete_desktop.learners.settings import SEED
from concrete_desktop.library.model_store import STARTER_ID
from concrete_desktop.messages import N_, InputError, listed, msg, tr
from concrete_desktop.models.summaries import score_caption
from concrete_desktop.models.target import TARGETS, Target
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.progress import Step
from concrete_desktop.quantities.catalogue import Kind, quantity_named
from concrete_desktop.training.features import choose_features, inputs_for
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.targets import has_slumps, usual_target
from concrete_desktop.training.train import TrainingResult, train
from concrete_desktop.training.validation.holdouts import BY_ROW
from concrete_desktop.ui import theme
from concrete_desktop.ui.jobs import Work
from concrete_desktop.ui.training_tab.convergence import Convergence
from concrete_desktop.ui.training_tab.holdout_choice import holdout_options
from concrete_desktop.ui.training_tab.model_page import ModelPage
from concrete_desktop.ui.training_tab.settings_form import MethodSettings, form_layout
from concrete_desktop.ui.widgets.basic import FILLING, Choice, Part, boxed, column, label
from concrete_desktop.ui.widgets.fold import Fold
from concrete_desktop.ui.widgets.model_jobs import load_models_in_background
from concrete_desktop.ui.workspace import Workspace


class OneMethodPage(ModelPage):
    title = N_("Ready to train")
    hint = N_(
        "Press Train. The model is fitted to all usable rows, tested on data that it has not "
        "seen, and saved in Models."
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("&Train"))
        self._kind: Kind | None = None
        self.settings = MethodSettings()
        self.target = Choice()
        self.base = Choice()
        self.also_held_out = Choice()
        self.advanced = QCheckBox(tr("&Advanced"))
        self.convergence = Convergence()
        self.convergence_fold = Fold(tr("How the training error fell"), self.convergence)
        self._data_words = label(wrap=True)
        self._input_words = label(wrap=True)
        self._derived_words = label(look="muted", wrap=True)
        self._method_words = label(wrap=True)
        self._form = form_layout()
        self._form.addRow(tr("Predict"), self.target)
        self._form.addRow(tr("Start from"), self.base)
        self._form.addRow(tr("Also test on"), self.also_held_out)
        self._form.addRow(tr(SEED.label), self.seed_field)
        options = boxed(column(self._form, self.settings))
        options.hide()
        side: list[Part] = [
            _section(tr("Data"), self._data_words),
            _section(tr("Inputs"), self._input_words, self._derived_words),
            _section(tr("Method"), self._method_words),
            self.advanced,
            options,
        ]
        self.lay_out_with(side, (self.convergence_fold, FILLING))
        self.convergence_fold.toggled.connect(self._make_room_for_convergence)
        self.advanced.toggled.connect(options.setVisible)
        self.settings.method_changed.connect(self._describe)
        self.base.activated.connect(self._describe)
        self.target.activated.connect(self._offer_methods)
        workspace.models_changed.connect(self._list_models)
        load_models_in_background(workspace)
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
        self.workspace.models[model_id].load()
        self._list_models()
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
        has_curves = self.runner.busy and bool(self.settings.method.stages)
        self.convergence_fold.setVisible(has_curves)
        self.convergence_fold.set_open(has_curves)
        if self.runner.busy:
            self.convergence.begin(self.settings.method, self._chosen_target)

    def show_result(self, result: object) -> None:
        assert isinstance(result, TrainingResult)
        self.convergence_fold.set_open(False)
        self.convergence.set_caption(score_caption(result.model, method_title(result.model.method)))
        super().show_result(result)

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
        return self.workspace.models[self.base.currentData()].model

    @Slot(bool)
    def _make_room_for_convergence(self, is_open: bool) -> None:
        """It takes the place of the results."""
        self.results.setVisible(not is_open and self.has_result)
        height = QSizePolicy.Policy.Preferred if is_open else QSizePolicy.Policy.Maximum
        self.convergence_fold.setSizePolicy(QSizePolicy.Policy.Preferred, height)

    @Slot()
    def _list_models(self) -> None:
        loaded = (each for each in self.workspace.own_models.values() if each.is_loaded)
        own = ((each.id, each.model) for each in loaded)
        options = [(key, model.name) for key, model in own if model and model.is_of_mix_strength]
        chosen = self.base.currentData()
        self.base.set_options([(STARTER_ID, tr("Other labs")), *options], chosen)
        if chosen != STARTER_ID:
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
        about = tr("{label}: {value}", label=msg(method.label), value=msg(method.summary))
        if base := self._chosen_base:
            about = tr("Starts from “{name}”, which stays as it is.", name=base.name)
        self._method_words.setText(about)
        try:
            features = choose_features(dataset, method, None, target)
        except InputError:  # Train says why
            features = []
        names = inputs_for(features, dataset)
        inputs = [*names, *(context_names(dataset) if method.has_prior else ())]
        derived = [name for name in features if name not in names]
        self._data_words.setText(str(dataset.summary(names)))
        self._input_words.setText(_titles(inputs))
        self._derived_words.setText(tr("Worked out from them: {all}", all=_titles(derived)))
        self._derived_words.setVisible(bool(derived))


def _section(title: str, *lines: QLabel) -> QWidget:
    layout = column(label(title, "heading"), *lines)
    layout.setSpacing(theme.TIGHT)
    section = boxed(layout)
    layout.setContentsMargins(0, theme.GAP, 0, 0)
    return section


def _titles(names: list[str]) -> str:
    return listed(quantity_named(name).title for name in names)
