"""What the pages that make one model share: saving it, its results, and the way on."""

from PySide6.QtCore import Slot

from concrete_desktop.inspection.curves.model_curve import suits_inspection
from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.messages import N_, tr
from concrete_desktop.models.cautions import cautions
from concrete_desktop.models.summaries import (
    adaptation_summary,
    filling_summary,
    sample_summary,
    shift_summary,
)
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.training.train import TrainingResult
from concrete_desktop.ui.training_tab.job_page import JobPage
from concrete_desktop.ui.training_tab.results import Results
from concrete_desktop.ui.widgets.basic import FILLING, Part, button, set_look
from concrete_desktop.ui.widgets.model_figures import key_figures
from concrete_desktop.ui.workspace import Workspace


class ModelPage(JobPage):
    def __init__(self, workspace: Workspace, action: str) -> None:
        super().__init__(workspace, action)
        self._result: TrainingResult | None = None
        self._model_id = 0
        self.results = Results()
        self.predict_button = button(tr("&Predict with this model"), self._predict, "primary")
        self.inspect_button = button(tr("Use in &Inspection"), self._inspect)
        self.retry_button = button(tr("Try saving again"), self._save)
        self.adder.added.connect(self._show_saved)
        self.adder.failed.connect(self._show_unsaved)
        workspace.models_changed.connect(self._show_uses)

    @property
    def has_result(self) -> bool:
        return self._result is not None

    def lay_out_with(self, side: list[Part], *above_results: Part) -> None:
        uses: list[Part] = [self.retry_button, self.inspect_button, self.predict_button]
        self.lay_out(side, uses, [self.warnings, *above_results, (self.results, FILLING)])

    def clear(self) -> None:
        super().clear()
        self._result = None
        self._model_id = 0
        self.results.hide()
        self.retry_button.hide()
        self._show_uses()

    def show_result(self, result: object) -> None:
        assert isinstance(result, TrainingResult)
        self._result = result
        model = result.model
        self.answer.say(figures=key_figures(model))
        remarks = (shift_summary, adaptation_summary, sample_summary, filling_summary)
        self.warnings.say(
            warnings=[*cautions(model), *result.warnings],
            notes=[remark(model) for remark in remarks],
        )
        self.results.show_result(result)
        self._save()

    def _save(self) -> None:
        assert self._result is not None
        model = self._result.model
        self.banner.say()
        self.retry_button.hide()
        self.show_status(_tested_on(model))
        self.adder.add(lambda: model)

    @Slot(object)
    def _show_saved(self, stored: StoredModel) -> None:
        if self._result is None:  # another training has begun
            return
        self._model_id = stored.id
        words = N_("{tested} Trained in {s:.1f} s and saved in Models as “{name}”.")
        tested = _tested_on(self._result.model)
        self.show_status(tr(words, tested=tested, s=self._result.seconds, name=stored.name))
        self._show_uses()
        if self.isVisible():
            self.predict_button.setFocus()

    @Slot()
    def _show_unsaved(self) -> None:
        if self._result is not None:
            self.show_status(tr("The model was trained, but not saved."))
            self.retry_button.show()

    @Slot()
    def _show_uses(self) -> None:
        stored = self.workspace.own_models.get(self._model_id)
        model = stored.model if stored else None
        self.predict_button.setVisible(model is not None)
        self.inspect_button.setVisible(model is not None and suits_inspection(model))
        set_look(self.start_button, "primary" if model is None else "")

    def _predict(self) -> None:
        self.workspace.prediction_wanted.emit(self._model_id)

    def _inspect(self) -> None:
        self.workspace.inspection_wanted.emit(self._model_id)


def _tested_on(model: TrainedModel) -> str:
    what = model.basis.title if model.target.has_specimen else model.target.quantity.title
    return tr("{held_out}; {what}.", held_out=model.validations[0].title_with_count, what=what)
