"""The Production tab, on the invented ledger."""

from collections.abc import Iterator

from concrete_desktop.production.lot import Verdict
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_production(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.production
    window.show_tab(tab)
    tab.open_example()
    settle(window)
    review = tab.open.review
    has_an_alarm = review is not None and len(review.open_alarms) == 1
    yield "today", has_an_alarm and bool(tab.today.risks.outlooks)
    tab.go_to(tab.ledger)
    settle(window)
    yield "ledger", bool(tab.ledger.grid.cells.rows)
    tab.go_to(tab.lots)
    settle(window)
    failing = [line for line, lot in enumerate(tab.lots.lots) if lot.verdict is Verdict.FAILS]
    tab.lots.table.selectRow(min(failing, default=0))
    settle(window)
    yield "lots", bool(failing)
    tab.go_to(tab.charts)
    settle(window)
    yield "charts", tab.charts.view.chart is not None and len(tab.charts.view.chart.days) > 0
    tab.go_to(tab.mixes)
    settle(window)
    yield "mixes", bool(tab.mixes.mixes)
