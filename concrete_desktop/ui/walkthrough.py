"""Using each tab once on the bundled examples, for the self-test and the manual's pictures."""

from collections.abc import Collection, Iterator
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage

from concrete_desktop import bundled
from concrete_desktop.library.database import Database
from concrete_desktop.messages import tr
from concrete_desktop.mixing.batching import read_batch
from concrete_desktop.production.months import months_of
from concrete_desktop.reports.content.batch_sheet import write_batch_sheet
from concrete_desktop.reports.content.model_sheet import write_model_sheet
from concrete_desktop.reports.content.production.monthly import monthly_report
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import (
    WordTemplate,
    write_record,
    write_report,
    write_starter_template,
)
from concrete_desktop.reports.writers.pictures import read_picture
from concrete_desktop.reports.writing import EXCEL, PDF, WORD, write_document
from concrete_desktop.ui.app import application
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.widgets.plot_export import write_plot


def walk_through(folder: Path) -> Iterator[tuple[str, bool]]:
    """Each tab's name, and whether it did its job, in a library of its own in `folder`."""
    application()
    window = MainWindow(Database(folder))
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    try:
        for name, worked in visit_tabs(window, ("bp", "linear")):
            yield f"{name} tab", worked and not window.grab().isNull()
        for suffix in (".png", ".svg"):
            path = folder / f"plot{suffix}"
            write_plot(window.training.compare.overview.plot, path, QSizeF(160, 100))
            yield f"a plot as {suffix}", not QImage(str(path)).isNull()
        for suffix, start in ((PDF, b"%PDF"), (WORD, b"PK"), (EXCEL, b"PK")):
            write_report(window.inspection.open.assessment, path := folder / f"report{suffix}")
            yield f"a report as {suffix}", path.read_bytes().startswith(start)
        assessment = window.inspection.open.assessment
        write_record(assessment, path := folder / "record.pdf")
        yield "a raw record", path.read_bytes().startswith(b"%PDF")
        write_starter_template(assessment, template := folder / "template.docx")
        write_report(assessment, path := folder / "filled.docx", WordTemplate.read(template))
        yield "a Word template", path.read_bytes().startswith(b"PK")
        window.grab().save(str(path := folder / "photograph.jpg"))
        yield "a photograph", path.exists() and bool(read_picture(path))
        if review := window.production.open.review:
            monthly = monthly_report(review, months_of(review.pours.days)[0], ())
            write_document(monthly, folder / "monthly.xlsx")
        yield "a monthly report", (folder / "monthly.xlsx").read_bytes().startswith(b"PK")
        if (found := window.prediction.design.found) and found.request:
            write_model_sheet(found.request.model, folder / "model.pdf")
            batch = read_batch(found.mixes[0].masses, {"litres": "25"})
            write_batch_sheet(found, found.mixes[0], batch, folder / "batch.pdf")
        for name in ("model", "batch"):
            yield f"a {name} sheet", (folder / f"{name}.pdf").read_bytes().startswith(b"%PDF")
        yield "the manual", (bundled.MANUAL / "lab.md").is_file()
        use_language("zh_CN")
        in_chinese = tr("Zone")
        use_language(bundled.ENGLISH)
        yield "Chinese", in_chinese == "测区"
    finally:
        window.close()


def visit_tabs(window: MainWindow, compared: Collection[str]) -> Iterator[tuple[str, bool]]:
    workspace = window.workspace
    workspace.example_wanted.emit()
    _settle(window)
    yield "data", workspace.dataset is not None and bool(workspace.dataset.usable_rows().all())
    workspace.training_wanted.emit()
    window.training.single.start_button.click()
    _settle(window)
    yield "training", len(workspace.usable_models) == 2  # with the starter
    compare = window.training.compare
    window.training.modes.setCurrentWidget(compare)
    for name, tick in compare.ticks.items():
        tick.setChecked(name in compared)
    compare.start_button.click()
    _settle(window)
    yield "compare", sum(entry.result is not None for entry in compare.entries) == len(compared)
    window.training.single.predict_button.click()
    window.prediction.single.typical_button.click()
    _settle(window)
    yield "prediction", "MPa" in window.prediction.single.figure.text()
    designing = window.prediction.design
    window.prediction.modes.setCurrentWidget(designing)
    designing.form.fields["grade"].setText("C30")
    designing.form.fields["factor"].setText("1.25")
    designing.design_button.click()
    _settle(window)
    yield "design", designing.found is not None
    yield from _visit_production(window)
    yield from _visit_inspection(window)
    window.show_tab(window.models)
    _settle(window)
    yield "models", window.models.table.cells.rowCount() == 2


def _visit_production(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.production
    window.show_tab(tab)
    tab.bar.open_example()
    _settle(window)
    yield "today", bool(tab.today.risks.outlooks) and tab.today.alarm_count.text() == "1"
    tab.go_to(tab.lots)
    _settle(window)
    yield "lots", any(lot.verdict for lot in tab.lots.lots)
    tab.go_to(tab.charts)
    _settle(window)
    yield "charts", tab.charts.view.chart is not None and len(tab.charts.view.chart.days) > 0


def _visit_inspection(window: MainWindow) -> Iterator[tuple[str, bool]]:
    tab = window.inspection
    window.show_tab(tab)
    tab.open_example()
    _settle(window)
    yield "inspection", "MPa" in tab.readings.estimate.figure.text()
    tab.go_to(tab.cores)
    _settle(window)
    yield "cores", tab.cores.sites.cells.rowCount() > 0
    tab.go_to(tab.calibration)
    tab.calibration.compare_button.click()
    _settle(window)
    yield "calibration", tab.calibration.use_button.isEnabled()
    tab.go_to(tab.results)
    _settle(window)
    yield "results", len(tab.results.table.members) == len(tab.open.survey.members)
    tab.go_to(tab.issue)
    _settle(window)
    yield "issue", not tab.issue.page.issue_button.isEnabled()


def _settle(window: MainWindow) -> None:
    loop = QEventLoop()
    busy = True
    while busy:  # the last turn is for what a finished job draws
        busy = any(runner.busy for runner in window.findChildren(JobRunner))
        QTimer.singleShot(250, loop.quit)
        loop.exec()
