"""Predicting with a model from the library."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.library.model_store import STARTER_ID
from concrete_desktop.messages import tr
from concrete_desktop.mixing.model_scope import why_unfit
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.summaries import shift_summary
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui.prediction_tab.design_page.page import DesignPage
from concrete_desktop.ui.prediction_tab.single import SinglePrediction
from concrete_desktop.ui.prediction_tab.whole_file import FilePrediction
from concrete_desktop.ui.widgets.basic import Choice, button, caption, column, label, row
from concrete_desktop.ui.widgets.lazy import LazyTabs
from concrete_desktop.ui.widgets.model_figures import average_error
from concrete_desktop.ui.widgets.model_jobs import load_models_in_background
from concrete_desktop.ui.widgets.warning_list import WarningList
from concrete_desktop.ui.workspace import Workspace


class PredictionTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.model = Choice(letters=36)
        self._list_models()
        self._shown = self._chosen
        self._accuracy = label(look="muted", wrap=True)
        self.cautions = WarningList()
        self.adapt_button = button(tr("&Adapt to my lab…"), self._adapt, icon="training")
        self.modes = LazyTabs()
        self._single = self.modes.add(tr("One prediction"), lambda: SinglePrediction(self._shown))
        self._whole_file = self.modes.add(
            tr("A whole file"), lambda: FilePrediction(workspace, self._shown)
        )
        self._design = self.modes.add(tr("Design a mix"), self._build_design)
        named = caption(tr("&Model:"), self.model)
        top = row(named, self.model, (self._accuracy, 1), self.adapt_button)
        self.setLayout(column(top, self.cautions, (self.modes, 1)))
        self._describe_model()
        self.model.activated.connect(self._show_model)
        workspace.models_changed.connect(self._list_models)
        workspace.models_changed.connect(self._show_model)
        load_models_in_background(workspace)

    @property
    def single(self) -> SinglePrediction:
        return self._single.page

    @property
    def whole_file(self) -> FilePrediction:
        return self._whole_file.page

    @property
    def design(self) -> DesignPage:
        return self._design.page

    @Slot(int)
    def select_model(self, model_id: int) -> None:
        self._choose(model_id)
        self.single.focus_first_field()

    def show_design(self) -> None:
        """With the chosen model if it can design, and else with the newest that can."""
        models = self._workspace.models
        preferred = [models[self.model.currentData()], *models.values()]
        self._choose(
            next(each.id for each in preferred if each.model and not why_unfit(each.model))
        )
        self.modes.setCurrentWidget(self.design)

    def open_file(self, path: Path) -> None:
        self.modes.setCurrentWidget(self.whole_file)
        self.whole_file.source.open_file(path)

    @property
    def is_designing(self) -> bool:
        return self.modes.currentWidget() is self._design

    def remember(self) -> None:
        """What was typed for a design, if that page was ever shown."""
        if self._design.built:
            self.design.remember()

    def carry_over(self) -> Callable[["PredictionTab"], None]:
        """What shows the same model, entries and trial mixes in the tab that succeeds this one."""
        model_id = self.model.currentData()
        mode = self.modes.currentIndex()
        single = self.single.carry_over()
        whole_file = self.whole_file.carry_over() if self._whole_file.built else None
        design = self.design.carry_over() if self._design.built else None

        def resume(tab: PredictionTab) -> None:
            tab.select_model(model_id)
            tab.modes.setCurrentIndex(mode)
            single(tab.single)
            if whole_file:
                whole_file(tab.whole_file)
            if design:
                design(tab.design)

        return resume

    @property
    def _chosen(self) -> TrainedModel:
        model = self._workspace.models[self.model.currentData()].model
        assert model is not None  # no other is listed
        return model

    def _build_design(self) -> DesignPage:
        page = DesignPage(self._workspace.remembered)
        page.set_model(self._shown)
        return page

    def _choose(self, model_id: int) -> None:
        if stored := self._workspace.models.get(model_id):
            stored.load()
            self._list_models()
            self.model.setCurrentIndex(max(self.model.findData(model_id), 0))
            self._show_model()

    @Slot()
    def _list_models(self) -> None:
        """The starter is listed last, and gives way to a model that the user has just added."""
        models = self._workspace.models.values()
        # These two are loaded at once, and the others are listed when they have been.
        newest = next(stored for stored in models if stored.model)
        self._workspace.models[STARTER_ID].load()
        usable = [stored for stored in models if stored.is_loaded and stored.model]
        shown = self.model.currentData()
        if shown == STARTER_ID and newest.id != self.model.itemData(0):
            shown = newest.id
        self.model.set_options(((stored.id, stored.name) for stored in usable), shown)

    @Slot()
    def _show_model(self) -> None:
        if self._chosen is self._shown:
            return
        self._shown = self._chosen
        self._describe_model()
        for page in self.modes.built_pages():
            page.set_model(self._shown)

    def _describe_model(self) -> None:
        model = self._shown
        self._accuracy.clear()
        if model.validations and not model.foreign_rmse:
            words = tr("Average error on unseen tests: {error}", error=average_error(model))
            self._accuracy.setText(words)
        self.adapt_button.setVisible(model.is_of_mix_strength)
        self.cautions.say(warnings=cautions(model), notes=[shift_summary(model)])

    def _adapt(self) -> None:
        self._workspace.adapting_wanted.emit(self.model.currentData())
