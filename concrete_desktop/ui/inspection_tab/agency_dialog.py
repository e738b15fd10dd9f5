"""The agency, its people and its instruments, which are entered once for all surveys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from concrete_desktop.inspection.survey.agency import Agency, Instrument
from concrete_desktop.inspection.survey.dates import parse_day
from concrete_desktop.inspection.survey.details import AGENCY, INSTRUMENT_HEADERS, INSTRUMENT_KINDS
from concrete_desktop.messages import InputError, located, tr
from concrete_desktop.reports.content.survey.conventions import convention_of
from concrete_desktop.reports.writers.pictures import LONGEST_LOGO_PIXELS, image_of, read_picture
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    Banner,
    Choice,
    button,
    caption,
    column,
    label,
    row,
)

_LOGO_PIXELS = 44
_FIELDS = ("laboratory", "address", "phone", "accreditation")


def edit_agency(parent: QWidget, survey: OpenSurvey) -> None:
    AgencyDialog(parent, survey).open()


class AgencyDialog(QDialog):
    def __init__(self, parent: QWidget, survey: OpenSurvey) -> None:
        super().__init__(parent.window())
        self._open = survey
        self.setWindowTitle(tr("Agency, people and instruments"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(900, 600)
        agency = survey.remembered.agency()
        agency.learn_from(survey.survey)
        self.banner = Banner()
        self._entries = agency.entries
        self.fields = {name: QLineEdit(agency.entries.get(name, "")) for name in _FIELDS}
        form = QFormLayout()
        for name, field in self.fields.items():
            form.addRow(caption(f"{AGENCY[name].title}:", field), field)
        self._logo_view = label()
        choose = button(tr("Choose a &logo…"), self._choose_logo)
        form.addRow(row(choose, button(tr("No logo"), self._show_logo), self._logo_view, STRETCH))
        self.people = _lines("\n".join(agency.people))
        convention = convention_of(survey.assessment)
        self._statements_entry = convention.statements_entry
        self._usual = "\n".join(map(str, convention.statements))
        self.statements = _lines(agency.entries.get(self._statements_entry) or self._usual)
        self.instruments = self._table(agency.instruments)
        people = column(caption(tr("&People, one a line:"), self.people), self.people)
        self.save_button = button(tr("&Save"), self._save, "primary")
        self.save_button.setDefault(True)
        self.setLayout(
            column(
                row((form, 2), (people, 1)),
                row(
                    caption(tr("&Instruments:"), self.instruments),
                    STRETCH,
                    button(tr("A&dd an instrument"), self.add_instrument),
                    button(tr("Remove"), self._remove_instrument),
                ),
                (self.instruments, 1),
                caption(tr("S&tatements that the report prints, one a line:"), self.statements),
                (self.statements, 1),
                self.banner,
                row(STRETCH, self.save_button, button(tr("Cancel"), self.reject)),
            )
        )
        self._show_logo(agency.logo)

    def add_instrument(self, instrument: Instrument | None = None) -> None:
        table = self.instruments
        table.insertRow(line := table.rowCount())
        kinds = Choice((name, kind.title) for name, kind in INSTRUMENT_KINDS.items())
        table.setCellWidget(line, 0, kinds)
        if instrument is None:
            table.setCurrentCell(line, 1)
            table.setFocus()
            return
        kinds.setCurrentIndex(kinds.findData(instrument.kind))
        for place, text in enumerate(instrument.entries.values(), 1):
            table.setItem(line, place, QTableWidgetItem(text))

    def _table(self, instruments: list[Instrument]) -> QTableWidget:
        self.instruments = table = QTableWidget(0, 1 + len(INSTRUMENT_HEADERS))
        table.setHorizontalHeaderLabels([tr("Instrument"), *map(tr, INSTRUMENT_HEADERS)])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        table.setColumnWidth(0, 230)
        table.verticalHeader().hide()
        for instrument in instruments:
            self.add_instrument(instrument)
        return table

    def _remove_instrument(self) -> None:
        self.instruments.removeRow(self.instruments.currentRow())

    def _choose_logo(self) -> None:
        if path := dialogs.file_to_open(self, tr("Choose a logo"), dialogs.picture_filter()):
            with self.banner.catching():
                self._show_logo(read_picture(path, LONGEST_LOGO_PIXELS))

    def _show_logo(self, logo: bytes = b"") -> None:
        self._logo = logo
        self._logo_view.clear()
        if logo:
            picture = QPixmap.fromImage(image_of(logo))
            smooth = Qt.TransformationMode.SmoothTransformation
            room = (4 * _LOGO_PIXELS, _LOGO_PIXELS)
            self._logo_view.setPixmap(
                picture.scaled(*room, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            )

    def _save(self) -> None:
        self.save_button.setFocus()  # which ends the cell being typed
        with self.banner.catching():
            agency = self._entered()
            self._open.remembered.keep_agency(agency)
            with self._open.changing() as survey:
                agency.replace_on(survey)
                if not survey.issued:
                    agency.put_on(survey)
            self.accept()

    def _entered(self) -> Agency:
        entries = self._entries | {
            name: field.text().strip() for name, field in self.fields.items()
        }
        statements = self.statements.toPlainText().strip()
        # Left as they were, they follow each report's language.
        entries[self._statements_entry] = "" if statements == self._usual else statements
        people = filter(None, map(str.strip, self.people.toPlainText().splitlines()))
        instruments = map(self._instrument_at, range(self.instruments.rowCount()))
        named = [each for each in instruments if each.name]
        return Agency(entries, list(dict.fromkeys(people)), named, self._logo)

    def _instrument_at(self, line: int) -> Instrument:
        table = self.instruments
        kinds = table.cellWidget(line, 0)
        assert isinstance(kinds, Choice)
        items = (table.item(line, place) for place in range(1, table.columnCount()))
        model, serial, *dates = (item.text().strip() if item else "" for item in items)
        try:
            days = [text and parse_day(text).isoformat() for text in dates]
        except InputError as error:
            raise InputError(located(error.message, f"{model} {serial}".strip())) from error
        return Instrument(kinds.currentData(), model, serial, *days)


def _lines(text: str) -> QPlainTextEdit:
    field = QPlainTextEdit()
    field.setPlainText(text)
    field.setTabChangesFocus(True)
    return field
