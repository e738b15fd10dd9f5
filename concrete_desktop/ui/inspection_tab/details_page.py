"""The project, the instruments and the people, as the report prints them."""

from PySide6.QtCore import QEvent, Slot
from PySide6.QtWidgets import QFormLayout, QPlainTextEdit

from concrete_desktop.inspection.measurement.anvil import ANVIL_CHECKS
from concrete_desktop.inspection.measurement.hammer import SCALE
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.messages import tr
from concrete_desktop.ui.inspection_tab.entry_fields import SurveyField, is_history_shortcut
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.page import SurveyPage
from concrete_desktop.ui.inspection_tab.settings_row import SettingChoice
from concrete_desktop.ui.widgets.basic import Banner, caption, column, row

_FIRST_OF_COLUMNS = ("number", "hammer", "tester")


class _NotesField(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        return False if is_history_shortcut(event) else super().event(event)


class DetailsPage(SurveyPage):
    def __init__(self, survey: OpenSurvey) -> None:
        super().__init__(survey)
        self.fields = {name: SurveyField(survey, name) for name in DETAILS if name != "notes"}
        self.scale = SettingChoice(survey, SCALE)
        self.notes, self.banner = _NotesField(), Banner()
        self.notes.setTabChangesFocus(True)
        forms: list[QFormLayout] = []
        for name, field in self.fields.items():
            if name in _FIRST_OF_COLUMNS:
                forms.append(QFormLayout())
            forms[-1].addRow(caption(f"{DETAILS[name].title!s}:", field), field)
            if name == "hammer":
                forms[-1].addRow(caption(str(SCALE.caption), self.scale), self.scale)
        columns = row(*((form, share) for form, share in zip(forms, (5, 5, 3), strict=True)))
        columns.setSpacing(24)
        for form in forms:
            form.setSpacing(6)
        words = caption(f"{DETAILS['notes'].title!s}:", self.notes)
        self.setLayout(column(columns, self.banner, words, (self.notes, 1)))
        self.setFocusProxy(self.fields["number"])
        self.notes.textChanged.connect(self._keep_notes)

    def refresh(self) -> None:
        self.banner.say(" ".join(map(str, self.open.rules.hammer_faults)), "warning")
        hammer = self.open.rules.instruments.hammer
        example = ""
        if hammer is not None and hammer.anvil is not None:
            example = tr(
                "{value}, or one for each turn: {value} {value} …", value=hammer.anvil.value
            )
        for name in ANVIL_CHECKS:
            self.fields[name].setPlaceholderText(example)
        if self.notes.toPlainText().strip() != (notes := self.open.survey.entry("notes")):
            self.notes.blockSignals(True)
            self.notes.setPlainText(notes)
            self.notes.blockSignals(False)

    @Slot()
    def _keep_notes(self) -> None:
        self.open.set_survey_entry("notes", self.notes.toPlainText().strip())
