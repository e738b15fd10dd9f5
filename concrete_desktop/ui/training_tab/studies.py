"""Running a published study or a sweep on the open table."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox, QLineEdit

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import suitable_methods
from concrete_desktop.learners.settings import REPEATS, SEED
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.training.experiments.comparison import Experiment
from concrete_desktop.training.experiments.presets import PRESETS
from concrete_desktop.training.experiments.sweeps import SUBSETS, SWEEPS
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.ui.training_tab.experiment_page import ExperimentPage
from concrete_desktop.ui.training_tab.settings_form import MethodSettings, form_layout, text_field
from concrete_desktop.ui.widgets.basic import Banner, Choice, boxed, column, label
from concrete_desktop.ui.workspace import Workspace


class StudiesPage(ExperimentPage):
    title = N_("Repeat a study on your tests")
    hint = N_("Choose a published study, or a sweep of one method, and press Run.")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("&Run"))
        self.study = Choice((name, tr(each.title)) for name, each in (PRESETS | SWEEPS).items())
        self.study.setAccessibleName(tr("Study"))
        self.about = label(wrap=True)
        self.unsuited = Banner()
        self.settings = MethodSettings()
        self.repeats = text_field(REPEATS)
        self.values = QLineEdit()
        self.inputs: dict[str, QCheckBox] = {}
        self._input_list = column()
        hint = label(tr("To try a subset of your own, untick the inputs to leave out."), wrap=True)
        self._subset = boxed(column(hint, self._input_list))
        self._form = form_layout()
        self._form.addRow(tr(SEED.label), self.seed_field)
        self._form.addRow(tr(REPEATS.label), self.repeats)
        self._form.addRow(tr("Values"), self.values)
        self.lay_out_with(
            [self.study, self.about, self.unsuited, self._form, self._subset, self.settings]
        )
        self.study.activated.connect(self._show_study)

    def offer_for(self, dataset: Dataset) -> None:
        for tick in self.inputs.values():
            tick.deleteLater()
        titles = {name: str(quantity_named(name).title) for name in dataset.inputs}
        self.inputs = {name: QCheckBox(title.replace("&", "&&")) for name, title in titles.items()}
        for tick in self.inputs.values():
            tick.setChecked(True)
            self._input_list.addWidget(tick)
        chosen = PRESETS.get(self.study.currentData())
        if chosen and chosen.lacks(dataset):
            suited = (name for name, preset in PRESETS.items() if not preset.lacks(dataset))
            self.study.setCurrentIndex(self.study.findData(next(suited, SUBSETS)))
        self._show_study()

    def experiment(self, dataset: Dataset) -> Experiment:
        if preset := PRESETS.get(self.study.currentData()):
            return preset.experiment(dataset, self.seed, int(REPEATS.parse(self.repeats.text())))
        method = self.settings.method.name
        plan = TrainingPlan(method, self.settings.settings_of(method), self.seed)
        ticked = [name for name, tick in self.inputs.items() if tick.isChecked()]
        subsets = [ticked] if self._subset.isVisibleTo(self) and ticked != dataset.inputs else []
        sweep = SWEEPS[self.study.currentData()]
        return sweep.experiment(dataset, plan, self.values.text(), subsets)

    @Slot()
    def _show_study(self) -> None:
        if (dataset := self.workspace.dataset) is None:
            return
        name = self.study.currentData()
        sweep = SWEEPS.get(name)
        self._form.setRowVisible(self.repeats, sweep is None)
        self._form.setRowVisible(self.values, sweep is not None and sweep.values is not None)
        self._subset.setVisible(name == SUBSETS)
        self.settings.setVisible(sweep is not None)
        lack = None if sweep else PRESETS[name].lacks(dataset)
        self.unsuited.say(lack and tr("Not for this table: {lack}.", lack=lack), "warning")
        if sweep is None:
            self.about.setText(tr(PRESETS[name].about))
            return
        self.about.setText(tr("The method below is trained and tested again for each value."))
        self.values.setText(str(sweep.values.default) if sweep.values else "")
        suited = filter(sweep.suits, suitable_methods(dataset))
        self.settings.offer(suited, self.settings.choice.currentData())
