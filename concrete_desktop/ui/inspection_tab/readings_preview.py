"""What was understood of a file of readings, for the user to check and settle."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QDialog, QWidget

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.printed import comparison
from concrete_desktop.inspection.survey.dates import tested_on
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import CHOICES, MEMBER_FIELDS, ZONE_FIELDS
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.messages import listed, tr
from concrete_desktop.reports import document
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import Banner, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.table_source import TableSource

Read = Callable[[Table, list[Column]], tuple[Survey, list[Finding]]]
Use = Callable[[Table, Survey, list[Finding]], None]

_OF_A_MEMBER = ("grade", "cast_date", "test_date", "batch", "pumped")
_OF_ITS_ZONES = ("direction", "face", "arrangement")


class ReadingsPreview(QDialog):
    """`read` raises on what cannot be read, and `use` takes what it gives."""

    def __init__(self, parent: QWidget, remembered: Remembered, read: Read, use: Use) -> None:
        super().__init__(parent)
        self._remembered = remembered
        self._read = read
        self._use = use
        self._found: tuple[Survey, list[Finding]] | None = None
        self.setWindowTitle(tr("Settle how to read the file"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.window().size() * 0.9)
        self.source = TableSource(remembered, READINGS_VOCABULARY)
        self.banner = Banner()
        self.headline = label(look="heading", wrap=True)
        self.details = label(wrap=True)
        self.members = CellsView(whole_rows=True)
        self._cells = CellsView()
        self.read_button = button(tr("&Read the file"), self.take, "primary")
        buttons = row((self.banner, 1), self.read_button, button(tr("Cancel"), self.reject))
        cells_heading = label(tr("The file as one table"), "heading")
        understood = column(
            self.headline, self.details, (self.members, 2), cells_heading, (self._cells, 3)
        )
        self.setLayout(column((row(self.source, (understood, 1)), 1), buttons))
        self.read_button.setDefault(True)
        self.read_button.setFocus()
        self.source.opened.connect(self.source.accept)
        self.source.changed.connect(self._show)
        self.source.failed.connect(self.banner.say)

    def take(self) -> None:
        table = self.source.table
        assert table is not None and self._found is not None
        with self.banner.catching():
            self._use(table, *self._found)
            if table.blocks:
                self._remembered.keep_layout(table, READINGS_VOCABULARY)
            self.accept()

    def done(self, result: int) -> None:
        for runner in self.findChildren(JobRunner):
            runner.shut_down()
        super().done(result)

    @Slot()
    def _show(self) -> None:
        table = self.source.table
        assert table is not None
        self._cells.fill(table.headers, table.rows, table.row_numbers)
        self._found = None
        with self.banner.catching():
            self._found = self._read(table, self.source.columns)
            self.banner.say(
                " ".join(map(str, table.notes))
                or tr("It can be read. Check any column that is not used."),
                "info",
            )
        self.read_button.setEnabled(self._found is not None)
        self.members.setVisible(self._found is not None)
        self.details.setVisible(self._found is not None)
        if self._found is None:
            self.headline.setText(tr("It cannot be read yet. The reason is at the bottom."))
        else:
            self._show_understood(table, Assessment(self._found[0]))

    def _show_understood(self, table: Table, assessment: Assessment) -> None:
        members = assessment.survey.members
        zones = sum(zone.has_measurements for member in members for zone in member.zones)
        counts = tr(
            "Members found: {members:,}. Zones: {zones:,}.", members=len(members), zones=zones
        )
        self.headline.setText(f"{counts}  {comparison(assessment) or ''}")
        stated = (
            (DETAILS[n].title, text[:60]) for n, text in table.details.items() if n in DETAILS
        )
        self.details.setText(
            "    ".join(tr("{label}: {value}", label=name, value=text) for name, text in stated)
        )
        headers = [
            *(tr("Member"), tr("No. of zones"), tr("Age (days)")),
            *(MEMBER_FIELDS[name].title for name in _OF_A_MEMBER),
            *(ZONE_FIELDS[name].title for name in _OF_ITS_ZONES),
        ]
        rows = (_cells(member, assessment) for member in members)
        shown = document.table_of([(header, 1) for header in headers], rows)
        self.members.fill(shown.headers, shown.rows)


def _cells(member: Member, assessment: Assessment) -> list[object]:
    def in_words(name: str, texts: list[str]) -> str:
        return listed(
            tr(text) if name in CHOICES else text for text in dict.fromkeys(texts) if text
        )

    entries = member.entries | {"test_date": tested_on(member, assessment.survey)}
    zones = [zone for zone in member.zones if zone.has_measurements]
    return [
        member.name,
        len(zones),
        assessment.measured(member).age,
        *(in_words(name, [entries.get(name, "")]) for name in _OF_A_MEMBER),
        *(in_words(name, [zone.entry(name) for zone in zones]) for name in _OF_ITS_ZONES),
    ]
