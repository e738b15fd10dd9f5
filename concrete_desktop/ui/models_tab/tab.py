"""The library's models: use, rename, delete, export and import."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.data.sheets import Cell
from concrete_desktop.inspection.model_curve import suits_inspection
from concrete_desktop.learners.catalogue import method_title
from concrete_desktop.library.model_store import StoredModel
from concrete_desktop.messages import tr
from concrete_desktop.models.model_file import SUFFIX, load_model, save_model
from concrete_desktop.ui.models_tab.details import model_details
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import STRETCH, Banner, Notes, button, column, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.empty_state import PageOrHint
from concrete_desktop.ui.workspace import Workspace


class ModelsTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._listed: list[StoredModel] = []
        self.table, self.details, self.banner = CellsView(whole_rows=True), Notes(), Banner()
        self.predict_button = button(tr("&Predict"), self._predict, "primary")
        self.inspect_button = button(tr("Use in I&nspection"), self._inspect)
        self.rename_button = button(tr("&Rename…"), self._rename)
        self.export_button = button(tr("&Export…"), self._export)
        self.delete_button = button(tr("&Delete…"), self._delete)
        self.import_button = button(tr("&Import…"), self.choose_import)
        top = row(
            self.predict_button,
            self.inspect_button,
            self.rename_button,
            self.export_button,
            self.delete_button,
            STRETCH,
            self.import_button,
        )
        self._pages = PageOrHint(
            column(top, (row((self.table, 3), (self.details, 2)), 1)),
            tr("No models yet"),
            tr("Every model that you train is kept here. You can also import a colleague's."),
            button(tr("Go to Training"), workspace.training_wanted.emit, "primary"),
            button(tr("Open the example"), workspace.example_wanted.emit),
            button(tr("Import a model…"), self.choose_import),
        )
        self.setLayout(column(self.banner, (self._pages, 1)))
        self.table.selectionModel().currentRowChanged.connect(self._show_selected)
        workspace.models_changed.connect(self._list)
        self._list()

    @Slot()
    def choose_import(self) -> None:
        if path := dialogs.file_to_open(self, tr("Import a model"), dialogs.model_filter()):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        with self.banner.catching():
            name = self._workspace.add_model(load_model(path)).name
            self.banner.say(tr("Imported “{name}”.", name=name), "info")

    @property
    def _selected(self) -> StoredModel:
        return self._listed[max(self.table.currentIndex().row(), 0)]

    @Slot()
    def _list(self) -> None:
        """A new model is listed first, and selected."""
        models = list(self._workspace.models.values())
        line = 0 if len(models) > len(self._listed) else max(self.table.currentIndex().row(), 0)
        self._listed = models
        headers = [tr("Name"), tr("Method"), tr("Rows"), tr("RMSE, unseen"), tr("Added")]
        self.table.fill(headers, [_cells(stored) for stored in models])
        self.table.selectRow(min(line, len(models) - 1))
        self._pages.show_page(bool(models))
        self._show_selected()

    @Slot()
    def _show_selected(self) -> None:
        if not self._listed:
            return
        model = self._selected.model
        self.details.set_lines(model_details(model) if model else [self._selected.problem])
        for each in (self.predict_button, self.rename_button, self.export_button):
            each.setEnabled(model is not None)
        self.inspect_button.setEnabled(model is not None and suits_inspection(model))

    def _predict(self) -> None:
        self._workspace.prediction_wanted.emit(self._selected.id)

    def _inspect(self) -> None:
        self._workspace.inspection_wanted.emit(self._selected.id)

    def _rename(self) -> None:
        if name := dialogs.ask_name(self, tr("Rename the model"), self._selected.name):
            with self.banner.catching():
                self._workspace.rename_model(self._selected.id, name)

    def _export(self) -> None:
        stored, kinds = self._selected, {SUFFIX: tr("Concrete Desktop model")}
        path = dialogs.file_to_save(self, tr("Export the model"), stored.name, kinds)
        if path and stored.model:
            with self.banner.catching():
                save_model(stored.model, path)
                self.banner.say(tr("Saved {path}", path=path), "info")

    def _delete(self) -> None:
        question = tr(
            "Delete “{name}” for good? Surveys that use it keep their own copy.",
            name=self._selected.name,
        )
        if dialogs.confirm(self, question, tr("Delete")):
            with self.banner.catching():
                self._workspace.delete_model(self._selected.id)


def _cells(stored: StoredModel) -> list[Cell]:
    added = f"{stored.added:%Y-%m-%d %H:%M}"
    if (model := stored.model) is None:
        return [stored.name, tr("Cannot be opened"), "", "", added]
    rmse = tr("{x:.2f} MPa", x=model.validations[0].metrics.rmse) if model.validations else "–"
    return [stored.name, str(method_title(model.method)), str(model.rows), rmse, added]
