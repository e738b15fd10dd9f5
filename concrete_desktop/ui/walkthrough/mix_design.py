"""Designing a mix, by the book and with the model just trained, and improving one in production."""

from collections.abc import Iterator

from concrete_desktop.library.model_store import STARTER_ID
from concrete_desktop.mixing.example import example_entries
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle

# Invented, for the pictures.
_LEAFLET = {"reduction": "25", "dose": "1.8"}
_MOISTURE = {"moisture.fine_aggregate": "4.5", "moisture.coarse_aggregate": "1"}


def visit_design(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.prediction
    trained = tab.model.currentData()
    tab.select_model(STARTER_ID)
    tab.show_design()
    page = tab.design
    page.form.show_entries({"grade": "C30", "slump": "160"} | _LEAFLET)
    page.book_button.click()
    settle(window)
    page.views.setCurrentWidget(page.calculation)
    settle(window)
    yield "calculation", page.found is not None and bool(page.calculation.page.steps.toPlainText())
    page.weigh_out()
    for key, text in _MOISTURE.items():
        page.batch.fields[key].setText(text)
    settle(window)
    yield "batch", bool(page.batch.table.cells.rows)
    tab.select_model(trained)
    tab.show_design()
    page.form.show_entries(example_entries(window.workspace.usable_models[trained]) | _LEAFLET)
    page.design_button.click()
    settle(window)
    yield "design", page.found is not None


def visit_improving(window: MainWindow) -> Iterator[tuple[str, bool]]:
    """With the example ledger open."""
    tab = window.production
    tab.go_to(tab.improve)
    settle(window)
    yield "improve", tab.improve.found is not None
