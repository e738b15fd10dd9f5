"""The job, its parties, the people and the instruments, as the report prints them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFormLayout,
    QGridLayout,
    QLayout,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from concrete_desktop.inspection.issuing import instruments_used, overruled_date
from concrete_desktop.inspection.measurement.hammer import SCALE
from concrete_desktop.inspection.survey.dates import known_day, span_of
from concrete_desktop.inspection.survey.details import (
    ANVIL_CHECKS,
    CONDITIONS,
    DEPTH_GAUGE,
    DETAILS,
    INSTRUMENT_HEADERS,
    INSTRUMENT_KINDS,
    JOB,
    PARTIES,
    PEOPLE,
    InstrumentKind,
)
from concrete_desktop.messages import tr
from concrete_desktop.ui import theme
from concrete_desktop.ui.inspection_tab.agency_dialog import edit_agency
from concrete_desktop.ui.inspection_tab.diagrams import list_icon
from concrete_desktop.ui.inspection_tab.entry_fields import SurveyField, is_history_shortcut
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage
from concrete_desktop.ui.inspection_tab.settings_row import SettingChoice
from concrete_desktop.ui.widgets.basic import (
    STRETCH,
    boxed,
    button,
    caption,
    column,
    label,
    row,
    scrolling,
    set_look,
    without_margins,
)
from concrete_desktop.ui.widgets.warning_list import WarningList

_DATES = (
    *("order_date", "date", "report_date"),
    *(name for kind in INSTRUMENT_KINDS.values() for name in (kind.calibrated, kind.valid_until)),
)
_DATE_EXAMPLE = "2026-12-20"

Options = Mapping[str, Mapping[str, str]]  # the words of each, and the entries that it gives


class _NotesField(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        return False if is_history_shortcut(event) else super().event(event)


class _ListedField(SurveyField):
    """Its arrow, or the Down key, lists what the agency has on record."""

    def __init__(self, survey: OpenSurvey, name: str, options: Callable[[], Options]) -> None:
        super().__init__(survey, name)
        self._options = options
        action = self.addAction(list_icon(), SurveyField.ActionPosition.TrailingPosition)
        action.setToolTip(tr("Choose from the agency's list (Down)"))
        action.triggered.connect(self._offer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._offer()
        else:
            super().keyPressEvent(event)

    @Slot()
    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for words, entries in self._options().items():
            menu.addAction(words.replace("&", "&&"), partial(self._take, entries))
        menu.addAction(tr("Edit the list…"), partial(edit_agency, self, self._open))
        menu.setActiveAction(menu.actions()[0])
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _take(self, entries: Mapping[str, str]) -> None:
        with self._open.changing() as survey:
            survey.entries |= entries


class DetailsPage(SurveyPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self.fields: dict[str, SurveyField] = {}
        self.warnings = WarningList()
        self._instrument_rows: dict[InstrumentKind, list[QWidget]] = {}
        job = self._form(tr("The job"), JOB)
        parties = self._form(tr("Parties and conditions"), [*PARTIES, *CONDITIONS])
        people = self._form(tr("The agency and its people"), ["laboratory", *PEOPLE])
        self.agency_button = button(tr("&Agency, people and instruments…"), self._edit_agency)
        people.addRow(self.agency_button)
        columns = row((job, 1), (parties, 1), (people, 1))
        columns.setSpacing(theme.SECTION)
        instruments = self._instruments()
        self.scale = SettingChoice(survey, SCALE)
        self.scale.setMinimumContentsLength(24)
        scale = row(caption(str(SCALE.caption), self.scale), self.scale, STRETCH)
        self.notes = _NotesField()
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumHeight(3 * self.fontMetrics().height())
        notes = column(caption(f"{DETAILS['notes'].title}:", self.notes), (self.notes, 1))
        below = row((column(instruments, scale, STRETCH), 2), (notes, 1))
        below.setSpacing(theme.SECTION)
        sheet = column(self.warnings, columns, (below, 1))
        sheet.setSpacing(theme.WIDE)
        self.setLayout(without_margins(column(scrolling(boxed(sheet, theme.TIGHT)))))
        self.setFocusProxy(self.fields["number"])
        self.notes.textChanged.connect(self._keep_notes)

    def refresh(self) -> None:
        survey = self.open.survey
        self.warnings.say(self.open.rules.hammer_faults, [overruled_date(self.open.assessment)])
        self._show_hints()
        for name in _DATES:
            is_odd = survey.entry(name) and known_day(survey.entry(name)) is None
            set_look(self.fields[name], "warning" if is_odd else "")
        wanted = set(instruments_used(self.open.assessment))
        wanted |= {DEPTH_GAUGE} if self.open.rules.instruments.carbonation else set()
        for kind, widgets in self._instrument_rows.items():
            for widget in widgets:
                widget.setVisible(kind in wanted)
        if self.notes.toPlainText().strip() != (notes := survey.entry("notes")):
            self.notes.blockSignals(True)
            self.notes.setPlainText(notes)
            self.notes.blockSignals(False)

    def _show_hints(self) -> None:
        survey = self.open.survey
        hints = dict.fromkeys(_DATES, tr("like {date}", date=_DATE_EXAMPLE))
        hints["date"] = (
            span_of(member.entry("test_date") for member in survey.members) or hints["date"]
        )
        hints["report_date"] = tr("The day of issue")
        hints["record_number"] = survey.entry("number") and f"{survey.entry('number')}-R"
        hints |= dict.fromkeys(ANVIL_CHECKS, tr("12 blows, or each turn's mean"))
        for name, hint in hints.items():
            self.fields[name].setPlaceholderText(hint)

    def _form(self, title: str, names: Iterable[str]) -> QFormLayout:
        form = QFormLayout()
        form.setSpacing(theme.TIGHT)
        form.addRow(label(title, "heading"))
        for name in names:
            field = self._field(name, partial(self._people, name) if name in PEOPLE else None)
            form.addRow(caption(f"{DETAILS[name].title}:", field), field)
        return form

    def _instruments(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(theme.TIGHT)
        grid.addWidget(label(tr("Instrument"), "heading"), 0, 0)
        for place, header in enumerate(INSTRUMENT_HEADERS, 1):
            grid.addWidget(label(tr(header)), 0, place)
        for line, kind in enumerate(INSTRUMENT_KINDS.values(), 1):
            fields = [self._field(kind.name, partial(self._instruments_of, kind))]
            fields += [self._field(name) for name in kind.entries[1:]]
            self._instrument_rows[kind] = [caption(f"{kind.title}:", fields[0]), *fields]
            for field, header in zip(fields, INSTRUMENT_HEADERS, strict=True):
                field.setAccessibleName(f"{kind.title}: {tr(header)}")
            for place, widget in enumerate(self._instrument_rows[kind]):
                grid.addWidget(widget, line, place)
        return grid

    def _field(self, name: str, options: Callable[[], Options] | None = None) -> SurveyField:
        field = _ListedField(self.open, name, options) if options else SurveyField(self.open, name)
        self.fields[name] = field
        return field

    def _people(self, role: str) -> Options:
        return {name: {role: name} for name in self.open.remembered.agency().people}

    def _instruments_of(self, kind: InstrumentKind) -> Options:
        own = (each for each in self.open.remembered.agency().instruments if each.kind == kind.name)
        return {f"{each.name}  {each.valid_until}": each.entries for each in own}

    def _edit_agency(self) -> None:
        edit_agency(self, self.open)

    @Slot()
    def _keep_notes(self) -> None:
        self.open.set_survey_entry("notes", self.notes.toPlainText().strip())
