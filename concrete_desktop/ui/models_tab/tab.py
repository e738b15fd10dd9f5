"""The library's models: use, rename, delete, export and import."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.curves.model_curve import suits_inspection
from concrete_desktop.learners.catalogue import method_title
from concrete_desktop.library.model_store import STARTER_ID, StoredModel
from concrete_desktop.library.names import MODEL_SUFFIX
from concrete_desktop.messages import tr
from concrete_desktop.models.model_file import load_model, save_model
from concrete_desktop.reports.content.model_sheet import write_model_sheet
from concrete_desktop.tables.files.grid import Cell
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.models_tab.details import ModelDetails
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, button, column, framed, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.model_figures import average_error
from concrete_desktop.ui.widgets.model_jobs import ModelAdder, load_models_in_background
from concrete_desktop.ui.widgets.saving import save_in_background
from concrete_desktop.ui.workspace import Workspace

_DETAILS_WIDTH = 600


class ModelsTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._listed: list[StoredModel] = []
        self._imported: Path | None = None
        self._adder = ModelAdder(workspace, self)
        self._loader = JobRunner(self)
        self.table = CellsView(whole_rows=True)
        self.details = ModelDetails()
        self.banner = Banner()
        self.predict_button = button(tr("&Predict"), self._predict, "primary", "prediction")
        self.inspect_button = button(tr("Use in I&nspection"), self._inspect, icon="inspection")
        self.adapt_button = button(tr("&Adapt to my lab…"), self._adapt, icon="training")
        self.sheet_button = button(tr("&Sheet (PDF)…"), self._save_sheet, icon="report")
        self.rename_button = button(tr("&Rename…"), self._rename)
        self.export_button = button(tr("&Export…"), self._export, icon="save")
        self.delete_button = button(tr("&Delete…"), self._delete, icon="delete")
        self.import_button = button(tr("&Import…"), self.choose_import, icon="open")
        top = row(
            self.predict_button,
            self.inspect_button,
            self.adapt_button,
            self.sheet_button,
            STRETCH,
            self.rename_button,
            self.delete_button,
            self.export_button,
            self.import_button,
        )
        card = framed(column(self.details))
        card.setFixedWidth(_DETAILS_WIDTH)
        self.setLayout(column(top, self.banner, (row((self.table, 1), card), 1)))
        self.table.selectionModel().currentRowChanged.connect(self._show_selected)
        self._loader.succeeded.connect(self._list)
        self._adder.added.connect(self._show_imported)
        self._adder.failed.connect(self.banner.say)
        workspace.models_changed.connect(self._list)
        self._list()
        load_models_in_background(workspace)

    @Slot()
    def choose_import(self) -> None:
        if path := dialogs.file_to_open(self, tr("Import a model"), dialogs.model_filter()):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        self._imported = path
        self.banner.say()
        self._adder.add(partial(load_model, path))

    @Slot(object)
    def _show_imported(self, stored: StoredModel) -> None:
        self._workspace.file_used.emit(self._imported)
        self.banner.say(tr("Imported “{name}”.", name=stored.name), "info")

    @property
    def _selected(self) -> StoredModel:
        return self._listed[max(self.table.currentIndex().row(), 0)]

    @Slot()
    def _list(self) -> None:
        """A new model is listed first, and selected."""
        models = list(self._workspace.models.values())
        line = 0 if len(models) > len(self._listed) else max(self.table.currentIndex().row(), 0)
        self._listed = models
        headers = [tr("Name"), tr("Method"), tr("Rows"), tr("Average error"), tr("Added")]
        self.table.fill(headers, [_cells(stored) for stored in models], figures=(2, 3))
        self.table.selectRow(min(line, len(models) - 1))

    @Slot()
    def _show_selected(self) -> None:
        stored = self._selected
        model = stored.model if stored.is_loaded else None
        if not stored.is_loaded:  # it need not wait for its turn
            self._loader.start(lambda _: stored.load())
        self.details.show_model(stored)
        for each in (self.predict_button, self.sheet_button, self.export_button):
            each.setEnabled(model is not None)
        own = stored.id != STARTER_ID
        self.rename_button.setEnabled(own and model is not None)
        self.delete_button.setEnabled(own)
        self.adapt_button.setEnabled(model is not None and model.is_of_mix_strength)
        self.inspect_button.setEnabled(model is not None and suits_inspection(model))

    def _predict(self) -> None:
        self._workspace.prediction_wanted.emit(self._selected.id)

    def _inspect(self) -> None:
        self._workspace.inspection_wanted.emit(self._selected.id)

    def _adapt(self) -> None:
        self._workspace.adapting_wanted.emit(self._selected.id)

    def _save_sheet(self) -> None:
        stored = self._selected
        kinds = {".pdf": tr("PDF document")}
        path = dialogs.file_to_save(self, tr("Save the model's sheet"), stored.name, kinds)
        if path and stored.model:
            save_in_background(self, path, partial(write_model_sheet, stored.model, path))

    def _rename(self) -> None:
        if name := dialogs.ask_name(self, tr("Rename the model"), self._selected.name):
            with self.banner.catching():
                self._workspace.rename_model(self._selected.id, name)

    def _export(self) -> None:
        model = self._selected.model
        assert model is not None
        if model.domain and self._selected.id != STARTER_ID:
            question = tr(
                "Should the file hold your tests, with their mixes and strengths? Without them it "
                "cannot mark an untested combination, list the nearest tests or design a mix, and "
                "its intervals may be wider.\n\n"
                "Either way, the mixes' proportions can be read from an automatic, adapted, "
                "Gaussian process or SVR model, with their approximate strengths, and from any "
                "model that predicts slump."
            )
            answer = dialogs.choose(self, question, tr("With the tests"), tr("Without them"))
            if answer is None:
                return
            model = model.without_tests() if answer else model
        kinds = {MODEL_SUFFIX: tr("Concrete Desktop model")}
        if path := dialogs.file_to_save(self, tr("Export the model"), model.name, kinds):
            save_in_background(self, path, partial(save_model, model, path))

    def _delete(self) -> None:
        question = tr(
            "Delete “{name}” for good? Surveys that use it keep their own copy.",
            name=self._selected.name,
        )
        if dialogs.confirm(self, question, tr("Delete")):
            with self.banner.catching():
                self._workspace.delete_model(self._selected.id)


def _cells(stored: StoredModel) -> list[Cell]:
    added = f"{stored.added:%Y-%m-%d %H:%M}" if stored.added else tr("Built in")
    if not stored.is_loaded:
        return [stored.name, "…", "", "", added]
    if (model := stored.model) is None:
        return [stored.name, tr("Cannot be opened"), "", "", added]
    error = average_error(model) if model.validations else "–"
    return [stored.name, str(method_title(model.method)), f"{model.rows:,}", error, added]
