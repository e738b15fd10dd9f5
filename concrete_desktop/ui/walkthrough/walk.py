"""Every tab in turn, and then every kind of export."""

from collections.abc import Collection, Iterator
from pathlib import Path

from PySide6.QtCore import QSizeF, Qt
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
from concrete_desktop.ui.main_window import MainWindow
from concrete_desktop.ui.walkthrough.inspection import visit_inspection
from concrete_desktop.ui.walkthrough.lab import visit_lab, visit_models
from concrete_desktop.ui.walkthrough.mix_design import visit_design, visit_improving
from concrete_desktop.ui.walkthrough.production import visit_production
from concrete_desktop.ui.walkthrough.settling import settle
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
    settle(window)
    yield "start", window.home.isVisible()
    yield from visit_lab(window, compared)
    yield from visit_design(window)
    yield from visit_production(window)
    yield from visit_improving(window)
    yield from visit_inspection(window)
    yield from visit_models(window)
