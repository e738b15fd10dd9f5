"""The Inspection tab, on the invented readings."""

from collections.abc import Iterator

from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_inspection(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.inspection
    window.show_tab(tab)
    tab.open_example()
    settle(window)
    yield "inspection", "MPa" in tab.readings.estimate.figure.text()
    tab.go_to(tab.cores)
    settle(window)
    yield "cores", tab.cores.sites.cells.rowCount() > 0
    tab.go_to(tab.calibration)
    tab.calibration.compare_button.click()
    settle(window)
    yield "calibration", tab.calibration.use_button.isEnabled()
    tab.go_to(tab.results)
    settle(window)
    yield "results", len(tab.results.table.members) == len(tab.open.survey.members)
    tab.go_to(tab.issue)
    settle(window)
    yield "issue", not tab.issue.page.issue_button.isEnabled()
