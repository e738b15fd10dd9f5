"""Comparing several methods on the open table."""

from PySide6.QtWidgets import QCheckBox

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import EVALUATIONS, METHODS, suitable_methods
from concrete_desktop.learners.settings import SEED, SEEDS
from concrete_desktop.messages import N_, InputError, msg, tr
from concrete_desktop.training.experiments.comparison import (
    EQUAL_EVALUATIONS,
    Experiment,
    method_comparison,
)
from concrete_desktop.ui.training_tab.experiment_page import ExperimentPage
from concrete_desktop.ui.training_tab.holdout_choice import holdout_options
from concrete_desktop.ui.training_tab.settings_form import MethodSettings, form_layout, text_field
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Choice,
    boxed,
    button,
    caption,
    column,
    label,
    row,
)
from concrete_desktop.ui.workspace import Workspace

_TICKED_AT_FIRST = ("auto", "bas-mlp", "bp", "forest", "svr", "linear", "power")


class ComparePage(ExperimentPage):
    title = N_("Which method suits your tests?")
    hint = N_("Tick methods and press Compare. All are tested on the same unseen rows.")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Compa&re"))
        self.ticks = {name: QCheckBox(tr(method.label)) for name, method in METHODS.items()}
        for name, tick in self.ticks.items():
            tick.setChecked(name in _TICKED_AT_FIRST)
        self.settings = MethodSettings()
        self.advanced = QCheckBox(tr("&Advanced"))
        self.evaluations = text_field(EVALUATIONS, EQUAL_EVALUATIONS)
        self.evaluations.setToolTip(tr("0 leaves each search its own number of iterations."))
        self.seeds = text_field(SEEDS)
        self.held_out = Choice()
        form = form_layout()
        form.addRow(tr(SEED.label), self.seed_field)
        form.addRow(tr(SEEDS.label), self.seeds)
        form.addRow(tr("Evaluations a search"), self.evaluations)
        options = boxed(column(form, label(tr("Settings of"), "heading"), self.settings))
        options.hide()
        ticking = row(
            label(tr("Methods"), "heading"),
            STRETCH,
            button(tr("A&ll"), lambda: self._tick_all(True), "link"),
            button(tr("&None"), lambda: self._tick_all(False), "link"),
        )
        testing = row(caption(tr("Test &on:"), self.held_out), (self.held_out, 1))
        self.lay_out_with([testing, ticking, *self.ticks.values(), self.advanced, options])
        self.advanced.toggled.connect(options.setVisible)

    def offer_for(self, dataset: Dataset) -> None:
        methods = {each.name: each for each in suitable_methods(dataset)}
        for name, tick in self.ticks.items():
            tick.setVisible(name in methods)
            tick.setToolTip(tr(methods[name].summary) if name in methods else "")
        self.settings.offer(methods.values(), self.settings.choice.currentData())
        options = [("", tr("What suits the table")), *holdout_options(dataset)]
        self.held_out.set_options(options, self.held_out.currentData())

    def experiment(self, dataset: Dataset) -> Experiment:
        ticked = [m.name for m in suitable_methods(dataset) if self.ticks[m.name].isChecked()]
        if not ticked:
            raise InputError(msg("Tick at least one method."))
        methods = {name: self.settings.settings_of(name) for name in ticked}
        evaluations = int(EVALUATIONS.parse(self.evaluations.text()))
        seeds = int(SEEDS.parse(self.seeds.text()))
        hold_out = self.held_out.currentData() or None
        return method_comparison(dataset, methods, self.seed, evaluations, seeds, hold_out)

    def _tick_all(self, ticked: bool) -> None:
        for tick in self.ticks.values():
            tick.setChecked(ticked)
