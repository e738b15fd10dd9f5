"""From the example table to a model, a comparison and a prediction."""

from collections.abc import Collection, Iterator

from concrete_desktop import bundled
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_lab(window: MainWindow, compared: Collection[str]) -> Iterator[tuple[str, bool]]:
    workspace = window.workspace
    workspace.example_wanted.emit()
    settle(window)
    yield "data", workspace.dataset is not None and bool(workspace.dataset.usable_rows().all())
    workspace.training_wanted.emit()
    window.training.single.start_button.click()
    settle(window)
    yield "training", len(workspace.own_models) == 1
    compare = window.training.compare
    window.training.modes.setCurrentWidget(compare)
    for name, tick in compare.ticks.items():
        tick.setChecked(name in compared)
    compare.start_button.click()
    settle(window)
    yield "compare", sum(entry.result is not None for entry in compare.entries) == len(compared)
    window.training.single.predict_button.click()
    window.prediction.single.typical_button.click()
    settle(window)
    yield "prediction", bool(window.prediction.single.estimate)
    window.prediction.open_file(bundled.YEH_TABLE)
    settle(window)
    yield "whole-file", window.prediction.whole_file.save_button.isEnabled()


def visit_models(window: MainWindow) -> Iterator[tuple[str, bool]]:
    window.show_tab(window.models)
    settle(window)
    yield "models", window.models.table.cells.rowCount() == 2
