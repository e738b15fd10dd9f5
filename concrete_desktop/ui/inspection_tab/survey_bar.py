"""Starting, opening, passing on, renaming and deleting surveys, with undo and redo."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from concrete_desktop.inspection.opening import survey_of, take_details
from concrete_desktop.inspection.printed import comparison
from concrete_desktop.inspection.survey.agency import carry_over
from concrete_desktop.inspection.survey.editing import add_members
from concrete_desktop.inspection.survey.readings_columns import (
    READINGS_VOCABULARY,
    has_unmatched_numbers,
)
from concrete_desktop.inspection.survey.readings_export import readings_table
from concrete_desktop.inspection.survey.readings_file import read_members
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.library.names import SURVEY_SUFFIX, unused_name
from concrete_desktop.library.survey_file import load_survey, save_survey
from concrete_desktop.messages import InputError, tr
from concrete_desktop.tables.files.export import write_table
from concrete_desktop.tables.finding import Finding
from concrete_desktop.tables.headers.choices import with_choices
from concrete_desktop.tables.headers.columns import Column
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import read_table
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey, blank_survey
from concrete_desktop.ui.inspection_tab.readings_preview import Read, ReadingsPreview, Use
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import (
    Banner,
    Choice,
    button,
    caption,
    label,
    menu_button,
    row,
    set_look,
)
from concrete_desktop.ui.widgets.saving import table_to_save
from concrete_desktop.ui.widgets.table_source import Opened


class SurveyBar(QWidget):
    started = Signal()
    file_used = Signal(object)
    listed = Signal(bool)  # whether a survey is on screen

    def __init__(self, survey: OpenSurvey, banner: Banner) -> None:
        super().__init__()
        self._open, self._banner = survey, banner
        self.surveys = Choice(letters=30)
        self.saving = label(wrap=True)
        self.more = menu_button(
            tr("Fi&les and more"),
            (tr("Save the survey as one file…"), self._save_file),
            (tr("Export readings…"), self._export_readings),
            (tr("Add readings from a file…"), self._add_readings),
            (tr("Rename the survey…"), self._rename),
            (tr("Delete the survey…"), self._delete),
        )
        self.undo, self.redo = button(tr("Undo"), survey.undo), button(tr("Redo"), survey.redo)
        self.undo.setToolTip("Ctrl+Z")
        self.redo.setToolTip("Ctrl+Y")
        layout = row(
            caption(tr("&Survey:"), self.surveys),
            self.surveys,
            button(tr("&New survey"), self.start_new),
            button(tr("&Open readings…"), self.choose_readings),
            *(self.more, self.undo, self.redo, (self.saving, 1)),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.surveys.activated.connect(self._switch)
        survey.saved.connect(self._show_saved)

    def show_latest(self) -> None:
        with self._banner.catching():
            names = self._open.store.names()
            self.surveys.set_options(names.items())
            self.listed.emit(False)
            if names:
                self._open.show(self._open.store.load(next(iter(names))))
                self.listed.emit(True)

    def start_new(self) -> None:
        with self._banner.catching():
            today = date.today().isoformat()
            survey = blank_survey(tr("Survey {date}", date=today))
            survey.entries["date"] = today
            self._equip(survey)
            if self._add(survey):
                self.started.emit()

    def choose_readings(self) -> None:
        if path := dialogs.file_to_open(self, tr("Open readings"), dialogs.readings_filter()):
            self.open_readings(path)

    def open_readings(self, path: Path) -> None:
        self.file_used.emit(path)
        with self._banner.catching():
            if path.suffix.lower() == SURVEY_SUFFIX:
                self._add(load_survey(path))
                return
            table = read_table(path, vocabulary=READINGS_VOCABULARY)
            self._settle(table, survey_of, self._start_from)

    def add_table(self, table: Table) -> None:
        self._settle(table, self._addition, self._extend)

    def _settle(self, table: Table, read: Read, use: Use) -> None:
        """Shows the table first if it leaves a doubt, or if earlier choices apply to it.

        A record sheet is shown until the user has once agreed with how its layout is read.
        """
        remembered = self._open.remembered
        opened = Opened(table, match_columns(table, READINGS_VOCABULARY))
        choices = remembered.choices(table, READINGS_VOCABULARY)
        settled = with_choices(table, opened.proposed, choices, READINGS_VOCABULARY)
        is_plain = not (choices or has_unmatched_numbers(*settled))
        if table.blocks:
            is_plain = remembered.knows_layout(table, READINGS_VOCABULARY)
        if is_plain and not (table.notes or choices.encoding):
            try:
                found = read(*settled)
            except InputError as error:
                self._banner.say(error.message)
            else:
                use(table, *found)
                return
        preview = ReadingsPreview(self, remembered, read, use)
        preview.source.accept(opened)
        preview.open()

    def _equip(self, survey: Survey) -> None:
        self._open.remembered.learn_agency(self._open.survey)
        carry_over(self._open.survey, survey)
        self._open.remembered.equip(survey)

    def _start_from(self, table: Table, survey: Survey, notes: list[Finding]) -> None:
        self._equip(survey)
        if self._add(survey):
            self._tell(table, notes)

    def _addition(self, table: Table, columns: list[Column]) -> tuple[Survey, list[Finding]]:
        """This survey with the table's members alone."""
        survey = self._open.survey.copy()
        survey.members, notes = read_members(table, columns, self._open.rules.standard)
        return survey, notes

    def _extend(self, table: Table, addition: Survey, notes: list[Finding]) -> None:
        with self._open.changing() as survey:
            add_members(survey, addition.members)
            take_details(survey, table)
        self._tell(table, notes)

    def may_leave(self) -> bool:
        """False if entries could not be saved and the user would rather stay with them."""
        self._open.leaving.emit()
        if self._open.unsaved:
            self._open.save()
        question = tr("The latest entries of this survey could not be saved. Leave them?")
        return not self._open.unsaved or dialogs.confirm(self, question, tr("Lose the entries"))

    def _add(self, survey: Survey) -> bool:
        if not self.may_leave():
            return False
        survey.name = unused_name(survey.name, self._open.store.names().values())
        self._open.store.save(survey)
        self.show_latest()
        return True

    def _tell(self, table: Table, notes: list[Finding]) -> None:
        self._open.remembered.add_source(self._open.survey, table.path)
        lines = [note.in_file(table.source) for note in notes[:5]]
        lines += filter(None, [comparison(self._open.assessment)])
        self._banner.say("\n".join(map(str, lines)), "warning")

    def open_survey(self, key: str) -> None:
        with self._banner.catching():
            if key != self._open.survey.key and self.may_leave():
                self._open.show(self._open.store.load(key))
                self.listed.emit(True)
        self.surveys.setCurrentIndex(self.surveys.findData(self._open.survey.key))

    @Slot()
    def _switch(self) -> None:
        self.open_survey(self.surveys.currentData())

    def _save_file(self) -> None:
        self._open.leaving.emit()
        survey, kinds = self._open.survey, {SURVEY_SUFFIX: tr("Concrete Desktop survey")}
        if path := dialogs.file_to_save(self, tr("Save the survey"), survey.name, kinds):
            with self._banner.catching():
                save_survey(survey, path)
                self._banner.say(tr("Saved {path}", path=path), "info")

    def _export_readings(self) -> None:
        self._open.leaving.emit()
        if path := table_to_save(self, tr("{survey} readings", survey=self._open.survey.name)):
            with self._banner.catching():
                table = readings_table(self._open.survey.members, self._open.survey.entry("date"))
                write_table(path, table.headers, table.rows)
                self._banner.say(tr("Saved {path}", path=path), "info")

    def _add_readings(self) -> None:
        if path := dialogs.file_to_open(self, tr("Add readings"), dialogs.table_filter()):
            with self._banner.catching():
                self.add_table(read_table(path, vocabulary=READINGS_VOCABULARY))

    def _rename(self) -> None:
        if name := dialogs.ask_name(self, tr("Rename the survey"), self._open.survey.name):
            with self._open.changing() as survey:
                survey.name = name

    def _delete(self) -> None:
        self._open.leaving.emit()
        survey = self._open.survey
        question = tr("Delete “{name}” and all its readings for good?", name=survey.name)
        if survey.issued:
            question += tr(" The reports issued from it are deleted with it.")
        if dialogs.confirm(self, question, tr("Delete")):
            with self._banner.catching():
                self._open.store.delete(survey.key)
                self._open.remembered.forget_sources(survey)
                self._open.show(blank_survey(""))
                self.show_latest()

    @Slot(object)
    def _show_saved(self, problem: object) -> None:
        self.saving.setText(
            tr("  NOT SAVED. {problem}", problem=problem)
            if problem
            else tr("  Every entry is saved as you make it.")
        )
        set_look(self.saving, "error" if problem else "muted")
        self.undo.setEnabled(bool(self._open.history.past))
        self.redo.setEnabled(bool(self._open.history.future))
        survey = self._open.survey
        self.surveys.setItemText(self.surveys.findData(survey.key), survey.name)
