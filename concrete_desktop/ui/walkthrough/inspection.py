"""The Inspection tab, on the invented readings."""

from collections.abc import Iterator

from concrete_desktop.inspection.shown import STRENGTH
from concrete_desktop.inspection.survey.checks import confirm_all
from concrete_desktop.messages import tr
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_inspection(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.inspection
    window.show_tab(tab)
    tab.open_example()
    settle(window)
    yield "inspection", str(STRENGTH) in tab.readings.estimate.figure.text()
    tab.go_to(tab.cores)
    settle(window)
    yield "cores", tab.cores.sites.cells.rowCount() > 0
    tab.go_to(tab.calibration)
    settle(window)
    yield "calibration", bool(tab.calibration.candidates)
    tab.go_to(tab.checks)
    settle(window)
    yield "rules", tab.checks.table.cells.rowCount() > 0
    with tab.open.changing() as survey:  # in this survey alone, and not in the library
        survey.confirmations = confirm_all(tab.open.rules.standard.checks, tr("Invented tester"))
    tab.go_to(tab.results)
    settle(window)
    yield "results", len(tab.results.table.members) == len(tab.open.survey.members)
    tab.go_to(tab.details)
    settle(window)
    yield "details", tab.details.fields["number"].isVisible()
    tab.go_to(tab.issue)
    settle(window)
    yield "issue", not tab.issue.issue_button.isEnabled()
