"""What must hold on each page of the walk through the examples."""

from PySide6.QtCore import QAbstractTableModel
from PySide6.QtWidgets import QTableView

from concrete_desktop.ui.walkthrough.walk import visit_tabs
from tests.ui.looking import in_si_units, scrolling_sideways, words_showing
from tests.ui.user import chosen

# These show the user's own table, or a standard's own words, in their own units.
IN_THEIR_OWN_UNITS = {"data", "whole-file", "ledger", "rules"}


def table_models(kind=QAbstractTableModel):
    for each in kind.__subclasses__():
        if each.__module__.startswith("concrete_desktop"):
            yield each
            yield from table_models(each)


def test_each_page_fits_speaks_us_units_and_has_sound_models(launch, home, qtmodeltester):
    window = launch(chosen(home, units="us"), leaves_start_page=False).window
    window.resize(1366, 700)
    tested = set()
    for page, worked in visit_tabs(window, ("linear", "bp")):
        assert worked, page
        assert window.size().toTuple() == (1366, 700), page
        assert scrolling_sideways(window) == [], page
        if page not in IN_THEIR_OWN_UNITS:
            assert in_si_units(words_showing(window)) == [], page
        for view in window.findChildren(QTableView):
            if view.isVisible():
                qtmodeltester.check(view.model())
                tested.add(type(view.model()))
    window.inspection.go_to(window.inspection.members)
    for view in window.inspection.members.findChildren(QTableView):
        qtmodeltester.check(view.model())
        tested.add(type(view.model()))
    assert {
        kind for kind in table_models() if not any(issubclass(t, kind) for t in tested)
    } == set()
