"""What was understood of a file of readings, for the user to check and settle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.printed import comparison
from concrete_desktop.inspection.survey.dates import tested_on
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.entries import CHOICES, MEMBER_FIELDS, ZONE_FIELDS
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.table_choices import TableChoices
from concrete_desktop.messages import InputError, Message, listed, tr
from concrete_desktop.progress import Progress
from concrete_desktop.reports.document import ReportTable, table_of
from concrete_desktop.tables.finding import Finding, merged
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.answer import Answer
from concrete_desktop.ui.widgets.basic import STRETCH, button, column, label, row
from concrete_desktop.ui.widgets.cells_view import CellsView
from concrete_desktop.ui.widgets.preview_dialog import PreviewDialog
from concrete_desktop.ui.widgets.table_source import TableSource
from concrete_desktop.ui.widgets.warning_list import WarningList

Read = Callable[[Table, list[Column]], tuple[Survey, list[Finding]]]
Use = Callable[[Table, Survey, list[Finding]], None]

_OF_A_MEMBER = ("grade", "cast_date", "test_date", "batch", "pumped")
_OF_ITS_ZONES = ("direction", "face", "arrangement")


@dataclass(frozen=True)
class _Understood:
    survey: Survey
    notes: list[Finding]
    zones: int
    cores: int
    members: ReportTable
    comparison: Message | None


class ReadingsPreview(PreviewDialog):
    """`read` runs in a worker and raises on what cannot be read. `use` takes what it gives."""

    def __init__(self, parent: QWidget, remembered: Remembered, read: Read, use: Use) -> None:
        super().__init__(parent, tr("Settle how to read the file"))
        self._remembered = remembered
        self._read = read
        self._use = use
        self._understood: _Understood | None = None
        self._runner = JobRunner(self)
        self.source = TableSource(remembered, READINGS_VOCABULARY)
        self.answer = Answer()
        self.remarks = WarningList()
        self.members = CellsView(whole_rows=True)
        self._cells = CellsView()
        self.source.serve(self._cells)
        self.read_button = button(tr("&Read the file"), self.take, "primary")
        self.read_button.setDefault(True)
        self.setLayout(
            column(
                self.answer,
                self.remarks,
                (self.members, 2),
                label(
                    tr("The file as one table. Click a header to change what it holds."), "heading"
                ),
                (self._cells, 3),
                self.source,
                row(STRETCH, self.read_button, button(tr("Cancel"), self.reject)),
            )
        )
        self.source.opened.connect(self.source.accept)
        self.source.changed.connect(self._show_table)
        self.source.failed.connect(self._show_error)
        self._runner.succeeded.connect(self._show_understood)
        self._runner.failed.connect(self._show_refusal)

    def take(self) -> None:
        table = self.source.table
        assert table is not None and self._understood is not None
        try:
            self._use(table, self._understood.survey, self._understood.notes)
            if table.blocks:
                TableChoices(self._remembered, READINGS_VOCABULARY).keep_layout(table)
        except InputError as error:
            self._show_error(error.message)
        else:
            self.accept()

    @Slot()
    def _show_table(self) -> None:
        table = self.source.table
        assert table is not None
        self._cells.fill(table.headers, table.rows, table.row_numbers)
        self.read_button.setEnabled(False)
        if self._understood is None:
            self.answer.say(tr("Reading the file…"))
        self._runner.start(partial(_understand, self._read, table, list(self.source.columns)))

    @Slot(object)
    def _show_understood(self, understood: _Understood) -> None:
        table = self.source.table
        assert table is not None
        is_first = self._understood is None
        self._understood = understood
        members = len(understood.survey.members)
        counts = tr(
            "Members found: {members:,}. Zones: {zones:,}. Cores: {cores:,}.",
            members=members,
            zones=understood.zones,
            cores=understood.cores,
        )
        stated = (
            tr("{label}: {value}", label=DETAILS[name].title, value=text[:60])
            for name, text in table.details.items()
            if name in DETAILS
        )
        self.answer.say(counts, context="  ·  ".join(stated))
        self.remarks.say(warnings=merged(understood.notes), notes=[understood.comparison])
        self.members.fill(understood.members.headers, understood.members.rows)
        self.members.show()
        self.read_button.setEnabled(True)
        if is_first:
            self.read_button.setFocus()

    @Slot(object)
    def _show_refusal(self, reason: Message) -> None:
        self._understood = None
        self.answer.say(tr("It cannot be read yet"), tone="error")
        self.members.hide()
        self._show_error(reason)

    @Slot(object)
    def _show_error(self, reason: Message) -> None:
        self.remarks.say(errors=[reason])


def _understand(read: Read, table: Table, columns: list[Column], _: Progress) -> _Understood:
    survey, notes = read(table, columns)
    assessment = Assessment(survey)
    zones = sum(zone.has_measurements for member in survey.members for zone in member.zones)
    cores = sum(zone.has_core for member in survey.members for zone in member.zones)
    headers = [
        tr("Member"),
        tr("No. of zones"),
        tr("Age (days)"),
        *(MEMBER_FIELDS[name].title for name in _OF_A_MEMBER),
        *(ZONE_FIELDS[name].title for name in _OF_ITS_ZONES),
    ]
    rows = (_cells(member, assessment) for member in survey.members)
    members = table_of([(header, 1) for header in headers], rows)
    return _Understood(survey, notes, zones, cores, members, comparison(assessment))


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
