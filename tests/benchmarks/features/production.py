"""A ledger from its file to its reports: 600 pours of one year, or 20,000 of ten."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog

from concrete_desktop.tables.files.export import write_table
from concrete_desktop.ui.production_tab.file_dialog import LedgerFileDialog
from concrete_desktop.ui.production_tab.update_dialog import UpdateDialog
from tests.plants import Plant

PASTED_ROWS = 600


def measure(watch, is_large, seed):
    plant = Plant(seed, shift=-0.12, shift_day=330)
    if is_large:
        plant = replace(plant, pours=20_000, days=3650, shift_day=3600)
    ledger = written(plant, watch.folder / "ledger.xlsx")
    later = written(replace(plant, is_finished=True), watch.folder / "later.xlsx")
    with watch.window() as window:
        watch.in_window("Production, first shown", lambda: window.show_tab(window.production))
        tab = window.production
        watch.pick_file(ledger)
        watch.in_window("a ledger's file, to its preview", tab.choose_file)
        watch.in_window("keeping it, to Today", tab.findChild(LedgerFileDialog).keep_button.click)
        typing(watch, window, tab)
        pages(watch, tab)
        updating(watch, tab, later)
    with watch.window("Starting again, to the ledger's Today") as window:
        watch.in_window("reading the kept ledger again", reopen(window.production))
    commands(watch, ledger)


def written(plant, path):
    header, *rows = (line.split(",") for line in plant.text().splitlines())
    write_table(path, header, rows, range(5, len(header)))
    return path


def reopen(tab):
    return lambda: tab.open.open(tab.open.key)


def typing(watch, window, tab):
    def type_a_result():
        for key in ("2", "1", ".", "5", Qt.Key.Key_Return):
            QTest.keyClick(window.focusWidget(), key)

    def paste():
        QApplication.clipboard().setText("\n".join(["20\t28\t38"] * PASTED_ROWS))
        tab.ledger.go_to(0, len(tab.open.ledger.columns) - 3)
        tab.ledger.paste()

    due = tab.open.review.due[0]
    watch.in_window("another pour's curve", lambda: tab.today.risks.selectRow(1))
    watch.in_window("Ledger, first shown", lambda: tab.today.result_wanted.emit(due.pour, due.age))
    watch.in_window("a typed result, to its review", type_a_result)
    watch.in_window("a new pour", tab.ledger.add_pour)
    watch.in_window("undo", tab.open.undo)
    watch.in_window(f"pasting {3 * PASTED_ROWS} cells", paste)
    watch.in_window("undoing that", tab.open.undo)
    watch.in_window("Today, shown again", lambda: tab.go_to(tab.today))


def pages(watch, tab):
    def show(title, name):
        watch.in_window(f"{title}, first shown", lambda: tab.go_to(getattr(tab, name)))

    def save(title, name, button):
        watch.pick_file(watch.folder / name)
        watch.in_window(f"saving {title}", button.click)
        assert (watch.folder / name).exists()

    def choose(choice, place):
        choice.setCurrentIndex(place)
        choice.activated.emit(place)

    show("Forecasts with its track record", "forecasts")
    watch.in_window("the track record's plot", tab.forecasts.record_button.click)
    save("the forecasts", "forecasts.xlsx", tab.forecasts.save_button)
    show("Lots", "lots")
    watch.in_window("another lot", lambda: tab.lots.table.selectRow(1))
    save("a lot's sheet", "lot.pdf", tab.lots.sheet_button)
    watch.in_window("the whole ledger's lots", lambda: choose(tab.lots.period, 0))
    show("Control charts", "charts")
    watch.in_window("one mix's chart", lambda: choose(tab.charts.mix, 2))
    watch.in_window("zooming out", lambda: tab.charts.view.zoom(10))
    watch.in_window("the ranges' plot", tab.charts.view.range_fold.button.click)
    show("Mixes", "mixes")
    save("the monthly report", "month.pdf", tab.mixes.report_button)
    show("Settings", "settings")
    watch.in_window("another standard", lambda: choose(tab.settings.standard, 1))


def updating(watch, tab, later):
    tab.go_to(tab.ledger)
    watch.in_window("a newer file, to its changes", lambda: tab.open_file(later))
    watch.in_window("updating the ledger", tab.findChild(UpdateDialog).update_button.click)
    watch.in_window("undoing the update", tab.open.undo)
    QInputDialog.getText = lambda *_, **__: ("56-day strength", True)
    watch.in_window("adding a column", tab.bar.importer.add_column)
    watch.in_window("what each column holds", tab.bar.importer.match_columns)
    tab.findChild(LedgerFileDialog).reject()
    watch.pick_file(watch.folder / "table.xlsx")
    watch.in_window("saving the ledger as a table", tab.bar.save_table)


def commands(watch, ledger):
    folder = watch.folder
    watch.command("forecast", "forecast", ledger, "--out", folder / "out.csv")
    watch.command("accept, by month", "accept", ledger, "--rule=gbt50107", "--period=month")
    watch.command("control, with its report", "control", ledger, "--report", folder / "report.pdf")
