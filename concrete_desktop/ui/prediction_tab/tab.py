"""Predicting with a model from the library."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QTabWidget, QWidget

from concrete_desktop.library.model_store import STARTER_ID
from concrete_desktop.messages import tr
from concrete_desktop.mixing.request import why_unfit
from concrete_desktop.models.summaries import level_summary
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.ui.prediction_tab.design_page.page import DesignPage
from concrete_desktop.ui.prediction_tab.single import SinglePrediction
from concrete_desktop.ui.prediction_tab.whole_file import FilePrediction
from concrete_desktop.ui.widgets.basic import Banner, Choice, button, caption, column, label, row
from concrete_desktop.ui.workspace import Workspace


class PredictionTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: TrainedModel | None = None
        self.model = Choice(letters=36)
        self._accuracy, self._caution = label(look="muted", wrap=True), Banner()
        self._level = Banner()
        self.single, self.whole_file = SinglePrediction(), FilePrediction(workspace)
        self.design = DesignPage(workspace.remembered)
        self.adapt_button = button(tr("&Adapt to my lab…"), self._adapt)
        self.modes = QTabWidget()
        self.modes.addTab(self.single, tr("One prediction"))
        self.modes.addTab(self.whole_file, tr("A whole file"))
        self.modes.addTab(self.design, tr("Design a mix"))
        named = caption(tr("&Model:"), self.model)
        top = row(named, self.model, (self._accuracy, 1), self.adapt_button)
        self.setLayout(column(top, self._caution, self._level, (self.modes, 1)))
        self.model.activated.connect(self._show_model)
        workspace.models_changed.connect(self._list_models)
        self._list_models()

    @Slot(int)
    def select_model(self, model_id: int) -> None:
        self.model.setCurrentIndex(self.model.findData(model_id))
        self._show_model()
        self.single.focus_first_field()

    def show_design(self) -> None:
        """With the chosen model if it can design, and else with the newest that can."""
        models = self._workspace.usable_models
        preferred = [self.model.currentData(), *models]
        able = next(key for key in preferred if why_unfit(models[key]) is None)
        self.select_model(able)
        self.modes.setCurrentWidget(self.design)

    def open_file(self, path: Path) -> None:
        self.modes.setCurrentWidget(self.whole_file)
        self.whole_file.source.open_file(path)

    def carry_over(self) -> Callable[["PredictionTab"], None]:
        """What shows the same model, entries and trial mixes in the tab that succeeds this one."""
        model_id = self.model.currentData()
        mode = self.modes.currentIndex()
        typed = {name: field.text() for name, field in self.single.fields.items()}
        source = self.whole_file.source
        opened = source.table and (source.table, source.columns, source.file)
        asked = {name: field.text() for name, field in self.design.form.fields.items()}
        found = self.design.found

        def resume(tab: PredictionTab) -> None:
            tab.select_model(model_id)
            tab.modes.setCurrentIndex(mode)
            for fields, texts in ((tab.single.fields, typed), (tab.design.form.fields, asked)):
                for name in fields.keys() & texts.keys():
                    fields[name].setText(texts[name])
            if opened:
                tab.whole_file.source.show_table(*opened)
            if found:
                tab.design.show_design(found)

        return resume

    @Slot()
    def _list_models(self) -> None:
        """The starter is listed last, and gives way to a model of the user's own."""
        models, shown = self._workspace.usable_models, self.model.currentData()
        options = [(model_id, model.name) for model_id, model in models.items()]
        self.model.set_options(options, None if shown == STARTER_ID else shown)
        self._show_model()

    @Slot()
    def _show_model(self) -> None:
        model = self._workspace.usable_models.get(self.model.currentData())
        if model is not None and model is not self._shown:
            self._shown = model
            applies = model.validations and not model.foreign_rmse
            self._accuracy.setText(
                str(model.validations[0].summary(model.target)) if applies else ""
            )
            self.adapt_button.setVisible(model.is_of_mix_strength)
            self._caution.say(model.caution(), "warning")
            self._level.say(
                level_summary(model) if model.drift and model.drift.shift else None, "info"
            )
            self.single.set_model(model)
            self.whole_file.set_model(model)
            self.design.set_model(model)

    def _adapt(self) -> None:
        self._workspace.adapting_wanted.emit(self.model.currentData())
