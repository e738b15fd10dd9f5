"""An invented survey, of 12 members or of 500: from opening its readings to issuing its report."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from concrete_desktop.inspection.survey.readings_export import write_readings
from concrete_desktop.library.survey_file import save_survey
from concrete_desktop.ui.widgets import dialogs
from tests.inspection.builders import invented_members, make_survey
from tests.reports.jobs import DETAILS, dated, drawing

ZONE = "35" * 10 + "300\n400\n" + "120.5\n" * 3
KEY_MS = 60  # a quick typist


def measure(watch, is_large, seed):
    count = 500 if is_large else 12
    members = dated(invented_members(count, cores=12, seed=seed))
    survey = make_survey(members, confirmed=True, **DETAILS, **{"batch_size:c25": str(2 * count)})
    save_survey(survey, job := watch.folder / "job.cdsurvey")
    write_readings(survey, readings := watch.folder / "readings.csv")
    with watch.window() as window:
        watch.in_window("Inspection: the empty tab", lambda: window.show_tab(window.inspection))
        tab = window.inspection
        watch.in_window("Open a table of readings", partial(tab.open_readings, readings))
        watch.in_window("Open a survey's file", partial(tab.open_readings, job))
        type_zones(watch, window)
        visit_pages(watch, tab)
        save_files(watch, tab)
        before = tab.open.survey.key
        open_record_sheet(watch, tab)
        watch.in_window("Go back to the survey before", partial(tab.open_survey, before))
        assert tab.open.survey.key == before
    with watch.window("Starting again, to the latest survey") as window:
        assert len(window.inspection.open.survey.members) == count
    watch.command("assess", "assess", readings, "--standard", "cecs02-2020")
    watch.command("assess --calibrate", "assess", job, "--calibrate", "few-cores", "--json")
    watch.command("assess --report", "assess", job, "--report", watch.folder / "command.pdf")


def type_zones(watch, window):
    def type_zone():
        for letter in ZONE:
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return if letter == "\n" else letter)
            QTest.qWait(KEY_MS)

    tab = window.inspection
    window.activateWindow()
    last = len(tab.open.survey.members) - 1
    # The first has a core, so that its entries touch every member.
    for name, position in (("first", 0), ("last", last)):
        watch.in_window(f"Go to the {name} member", partial(tab.open.select, position))
        tab.setFocus()
        watch.in_window(f"Type a zone there ({len(ZONE)} keys)", type_zone)
        assert tab.open.result.counted == 11


def visit_pages(watch, tab):
    for place in range(tab.steps.count()):
        name = f"First showing of {tab.steps.tabText(place)}"
        watch.in_window(name, partial(tab.steps.setCurrentIndex, place))
    # On the calibration that follows, a record would not open again.
    watch.prepare(partial(tab.go_to, tab.results))
    choose(watch, tab.results.reports.record_button, "With the readings…", "record.xlsx")
    watch.prepare(partial(tab.go_to, tab.calibration))
    tab.calibration.table.selectRow([c.name for c in tab.calibration.candidates].index("few-cores"))
    watch.in_window("Use the few-cores curve", tab.calibration.use_button.click)
    assert tab.open.survey.model
    watch.in_window("Results on that curve", partial(tab.go_to, tab.results))
    watch.in_window("Change the batch's size", lambda: QTest.keyClick(tab.results.batch_size, "0"))
    (picture := watch.folder / "plan.png").write_bytes(drawing(3500, 2400))
    watch.prepare(partial(tab.go_to, tab.plan))
    watch.pick_file(picture)
    watch.in_window("Add a plan", tab.plan.first_button.click)
    watch.in_window("Pin a member", lambda: QTest.keyClick(tab.plan.view, Qt.Key.Key_Return))


def choose(watch, owner, words, name):
    watch.pick_file(watch.folder / name)
    (item,) = (each for each in owner.menu().actions() if each.text() == words)
    watch.in_window(f"Save {name}", item.trigger)
    assert (watch.folder / name).exists()


def save_files(watch, tab):
    watch.prepare(partial(tab.go_to, tab.results))
    reports = tab.results.reports
    for name, button in (("report.pdf", reports.pdf_button), ("report.xlsx", reports.excel_button)):
        watch.pick_file(watch.folder / name)
        watch.in_window(f"Save {name}", button.click)
    choose(watch, reports.word_button, "On plain pages…", "report.docx")
    choose(watch, tab.survey_menu, "Export readings…", "exported.csv")
    choose(watch, tab.survey_menu, "Save the survey as one file…", "saved.cdsurvey")
    watch.prepare(partial(tab.go_to, tab.issue))
    dialogs.confirm = lambda *_: True
    watch.in_window("Issue the report", tab.issue.issue_button.click)
    assert tab.open.survey.issued


def open_record_sheet(watch, tab):
    watch.in_window(
        "Preview a record sheet", partial(tab.open_readings, watch.folder / "record.xlsx")
    )
    (preview,) = (each for each in tab.findChildren(QDialog) if each.isVisible())
    assert preview.read_button.isEnabled()
    watch.in_window("Read it", preview.read_button.click)
