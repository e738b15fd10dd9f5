"""Designing a mix with the model that has just been trained."""

from collections.abc import Iterator

from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_design(window: MainWindow) -> Iterator[tuple[str, bool]]:
    designing = window.prediction.design
    window.prediction.modes.setCurrentWidget(designing)
    designing.form.fields["grade"].setText("C30")
    designing.form.fields["factor"].setText("1.25")
    designing.design_button.click()
    settle(window)
    yield "design", designing.found is not None
