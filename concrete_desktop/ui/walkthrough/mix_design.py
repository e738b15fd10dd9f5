"""Designing a mix with the model that has just been trained, and improving one in production."""

from collections.abc import Iterator

from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle

# Invented, for the pictures.
_LEAFLET = {"reduction": "25", "dose": "1.8"}
_MOISTURE = {"moisture.fine_aggregate": "4.5", "moisture.coarse_aggregate": "1"}


def visit_design(window: MainWindow) -> Iterator[tuple[str, bool]]:
    page = window.prediction.design
    window.prediction.modes.setCurrentWidget(page)
    page.open_example()
    settle(window)
    for key, text in _LEAFLET.items():
        page.form.fields[key].setText(text)
    page.book_button.click()
    settle(window)
    page.views.setCurrentWidget(page.calculation)
    settle(window)
    yield "calculation", page.found is not None and bool(page.calculation.page.steps.toPlainText())
    page.design_button.click()
    settle(window)
    yield "design", page.found is not None
    page.weigh_out()
    for key, text in _MOISTURE.items():
        page.batch.fields[key].setText(text)
    settle(window)
    yield "batch", bool(page.batch.table.cells.rows)


def visit_improving(window: MainWindow) -> Iterator[tuple[str, bool]]:
    """With the example ledger open."""
    tab = window.production
    tab.go_to(tab.improve)
    settle(window)
    yield "improve", tab.improve.found is not None
