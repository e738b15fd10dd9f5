"""The Production tab, on the invented ledger."""

from collections.abc import Iterator

from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.settling import settle


def visit_production(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.production
    window.show_tab(tab)
    tab.bar.open_example()
    settle(window)
    yield "today", bool(tab.today.risks.outlooks) and tab.today.alarm_count.text() == "1"
    tab.go_to(tab.lots)
    settle(window)
    yield "lots", any(lot.verdict for lot in tab.lots.lots)
    tab.go_to(tab.charts)
    settle(window)
    yield "charts", tab.charts.view.chart is not None and len(tab.charts.view.chart.days) > 0
