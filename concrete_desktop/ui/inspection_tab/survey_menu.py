"""Starting, choosing, passing on, renaming and deleting surveys."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.survey.agency import carry_over
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.library.names import SURVEY_SUFFIX, unused_name
from concrete_desktop.messages import tr
from concrete_desktop.ui import icons
from concrete_desktop.ui.inspection_tab.elided_button import ElidedButton
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey, blank_survey
from concrete_desktop.ui.inspection_tab.stored_survey import StoredSurvey, load_latest, load_stored
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets import dialogs
from concrete_desktop.ui.widgets.basic import Banner, set_look
from concrete_desktop.ui.widgets.saving import save_in_background, table_to_save

_MOST_LETTERS = 16
_LONGEST_LISTED = 80


class SurveyMenu(ElidedButton):
    """It shows the open survey's name."""

    started = Signal()
    switched = Signal(bool)  # whether a survey is on screen
    opening_wanted = Signal()
    addition_wanted = Signal()

    def __init__(self, survey: OpenSurvey, banner: Banner) -> None:
        super().__init__(_MOST_LETTERS)
        self._open = survey
        self._banner = banner
        self._loader = JobRunner(self)
        self._loader.succeeded.connect(self._show_loaded)
        self._loader.failed.connect(banner.say)
        self.setAccessibleName(tr("Survey"))
        self.setIcon(icons.icon("open"))
        set_look(self, "menu")
        menu = QMenu(self)
        menu.addAction(tr("New survey"), QKeySequence("Alt+N"), self.start_new)
        menu.addAction(tr("Open readings…"), QKeySequence("Alt+O"), self.opening_wanted.emit)
        self.addActions(menu.actions())  # so that their keys work while the menu is closed
        self.others = menu.addMenu(tr("Go to another survey"))
        menu.addSeparator()
        menu.addAction(tr("Add readings from a file…"), self.addition_wanted.emit)
        menu.addAction(tr("Export readings…"), self._export_readings)
        menu.addAction(tr("Save the survey as one file…"), self._save_file)
        menu.addSeparator()
        menu.addAction(tr("Rename the survey…"), self._rename)
        menu.addAction(tr("Delete the survey…"), self._delete)
        self.setMenu(menu)
        menu.aboutToShow.connect(self._list_others)
        survey.saved.connect(self._show_name)

    def show_latest(self, latest: StoredSurvey | None = None) -> None:
        """It is loaded here, unless a worker has done so."""
        if latest is None:
            with self._banner.catching():
                latest = load_latest(self._open.database)
        if latest is None:
            self.switched.emit(False)
        else:
            self.show_stored(latest)

    def open_survey(self, key: str) -> None:
        self._loader.cancel()
        if key != self._open.survey.key:
            self._loader.start(lambda _: load_stored(self._open.database, key))

    @Slot(object)
    def _show_loaded(self, stored: StoredSurvey) -> None:
        if self.may_leave():
            self.show_stored(stored)

    def start_new(self) -> None:
        with self._banner.catching():
            today = date.today().isoformat()
            survey = blank_survey(tr("Survey {date}", date=today))
            survey.entries["date"] = today
            self.equip(survey)
            if self.may_leave():
                self.name_apart(survey)
                self._open.store.save(survey)
                self.show_stored(StoredSurvey(Assessment(survey)))
                self.started.emit()

    def equip(self, survey: Survey) -> None:
        """A new one, with the agency, the people and the confirmed rules."""
        self._open.remembered.learn_agency(self._open.survey)
        carry_over(self._open.survey, survey)
        self._open.remembered.equip(survey)

    def name_apart(self, survey: Survey) -> None:
        survey.name = unused_name(survey.name, self._open.store.names().values())

    def show_stored(self, stored: StoredSurvey) -> None:
        self._loader.cancel()
        self._open.show(*stored)
        self.switched.emit(True)

    def may_leave(self) -> bool:
        """False if entries could not be saved and the user would rather stay with them."""
        self._open.leaving.emit()
        if self._open.unsaved:
            self._open.save()
        question = tr("The latest entries of this survey could not be saved. Leave them?")
        return not self._open.unsaved or dialogs.confirm(self, question, tr("Lose the entries"))

    @Slot()
    def _list_others(self) -> None:
        self.others.clear()
        with self._banner.catching():
            for key, name in self._open.store.names().items():
                if key != self._open.survey.key:
                    words = name[:_LONGEST_LISTED].replace("&", "&&")
                    self.others.addAction(words, partial(self.open_survey, key))
        self.others.setEnabled(not self.others.isEmpty())

    @Slot()
    def _show_name(self) -> None:
        self.say(self._open.survey.name, tr("Alt+S. Every entry is saved as you make it."))

    def _save_file(self) -> None:
        self._open.leaving.emit()
        survey = self._open.survey
        kinds = {SURVEY_SUFFIX: tr("Concrete Desktop survey")}
        if path := dialogs.file_to_save(self, tr("Save the survey"), survey.name, kinds):
            save_in_background(self, path, partial(_write_survey, survey, path))

    def _export_readings(self) -> None:
        self._open.leaving.emit()
        survey = self._open.survey
        if path := table_to_save(self, tr("{survey} readings", survey=survey.name)):
            save_in_background(self, path, partial(_write_readings, survey, path))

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
                self._open.show(Assessment(blank_survey("")))
                self.show_latest()


# These two load their writers in the worker, as resuming a survey needs neither.
def _write_survey(survey: Survey, path: Path) -> None:
    from concrete_desktop.library.survey_file import save_survey

    save_survey(survey, path)


def _write_readings(survey: Survey, path: Path) -> None:
    from concrete_desktop.inspection.survey.readings_export import write_readings

    write_readings(survey, path)
