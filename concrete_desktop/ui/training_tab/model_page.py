"""What the pages that make one model share: saving it, its results, and the way on."""

from PySide6.QtCore import Slot

from concrete_desktop.inspection.curves.model_curve import suits_inspection
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.training.train import TrainingResult
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.results import Results
from concrete_desktop.ui.widgets.basic import Part, button, label
from concrete_desktop.ui.workspace import Workspace


class ModelPage(JobPage):
    def __init__(self, workspace: Workspace, action: str) -> None:
        super().__init__(workspace, action)
        self._model_id, self._seconds = 0, 0.0
        self.results, self._filled = Results(), label(look="muted", wrap=True)
        self.predict_button = button(tr("&Predict with this model"), self._predict, "primary")
        self.inspect_button = button(tr("Use in &Inspection"), self._inspect)
        self._unsaved: TrainedModel | None = None
        self.retry_button = button(tr("Try saving again"), self._save)
        workspace.models_changed.connect(self._show_uses)

    def lay_out_with(self, side: list[Part], *above_results: Part) -> None:
        uses: list[Part] = [self.retry_button, self.inspect_button, self.predict_button]
        self.lay_out([*side, self._filled], uses, [*above_results, (self.results, 480)])

    def clear(self) -> None:
        self._model_id, self._unsaved = 0, None
        self.results.hide()
        self._filled.clear()
        self._show_uses()

    def show_result(self, result: object) -> None:
        assert isinstance(result, TrainingResult)
        self._unsaved, self._seconds = result.model, result.seconds
        if self._save():
            warnings = filter(None, (result.model.caution(), result.shortfall))
            self.banner.say(" ".join(map(str, warnings)), "warning")
        self._filled.setText(str(result.model.filling() or ""))
        self.results.show_result(result)
        if self.isVisible():
            self.predict_button.setFocus()

    def _save(self) -> bool:
        assert self._unsaved is not None
        self.status.setText(tr("The model was trained, but not saved."))
        with self.banner.catching():
            stored = self.workspace.add_model(self._unsaved)
            self._model_id, self._unsaved = stored.id, None
            words = N_("Trained in {s:.1f} s and saved in Models as “{name}”.")
            self.status.setText(tr(words, s=self._seconds, name=stored.name))
        self._show_uses()
        return self._unsaved is None

    @Slot()
    def _show_uses(self) -> None:
        self.retry_button.setVisible(self._unsaved is not None)
        model = self.workspace.usable_models.get(self._model_id)
        self.predict_button.setVisible(model is not None)
        self.inspect_button.setVisible(model is not None and suits_inspection(model))

    def _predict(self) -> None:
        self.workspace.prediction_wanted.emit(self._model_id)

    def _inspect(self) -> None:
        self.workspace.inspection_wanted.emit(self._model_id)
