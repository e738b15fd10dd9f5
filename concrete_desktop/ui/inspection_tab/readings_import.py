"""Opening a file of readings as a new survey, or adding one to the open survey, in workers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot

from concrete_desktop import bundled
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import addition_of, extend, survey_of
from concrete_desktop.inspection.printed import comparison, has_differences
from concrete_desktop.inspection.survey.readings_columns import (
    READINGS_VOCABULARY,
    has_unmatched_numbers,
)
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.library.names import SURVEY_SUFFIX
from concrete_desktop.library.survey_file import load_survey
from concrete_desktop.library.table_choices import TableChoices
from concrete_desktop.messages import N_, InputError, Message, located, msg, some_of, tr
from concrete_desktop.progress import Progress
from concrete_desktop.tables.finding import Finding, merged
from concrete_desktop.tables.headers.choices import with_choices
from concrete_desktop.tables.table import Table
from concrete_desktop.ui.inspection_tab.open_survey import OpenSurvey
from concrete_desktop.ui.inspection_tab.readings_preview import Read, ReadingsPreview, Use
from concrete_desktop.ui.inspection_tab.stored_survey import StoredSurvey, worked_out
from concrete_desktop.ui.inspection_tab.survey_menu import SurveyMenu
from concrete_desktop.ui.jobs import JobRunner
from concrete_desktop.ui.widgets.basic import Banner
from concrete_desktop.ui.widgets.job_bar import JobBar
from concrete_desktop.ui.widgets.table_reader import Opened, TableReader
from concrete_desktop.ui.widgets.warning_list import WarningList

Callback = Callable[[], None]  # what a worker hands back, for the window to do next

_EXAMPLE = "example_survey"  # remembered: its key, and when it was stored
_MOST_NAMED = 3


@dataclass(frozen=True)
class _Remarks:
    """On a file that has been read."""

    warnings: list[Message]
    notes: list[Message]


class ReadingsImport(QObject):
    def __init__(
        self, survey: OpenSurvey, menu: SurveyMenu, job: JobBar, banner: Banner, said: WarningList
    ) -> None:
        super().__init__(menu)
        self._open = survey
        self._menu = menu
        self._job = job
        self._banner = banner
        self._said = said
        self._reader = TableReader(self, survey.remembered, READINGS_VOCABULARY)
        self._reader.reading.connect(self._show_reading)
        self._reader.opened.connect(self._settle)
        self._reader.failed.connect(banner.say)
        # What is to become of the table that is being read.
        self._read: Read = survey_of
        self._use: Use = self._start_from
        self._saver = JobRunner(self, must_finish=True)
        self._saver.failed.connect(banner.say)
        for runner in (job.runner, self._saver):
            runner.succeeded.connect(self._go_on)

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == SURVEY_SUFFIX:
            self._reader.cancel()
            self._start(lambda: partial(self._keep_passed_on, load_survey(path)))
        elif path == bundled.INVENTED_READINGS and (key := self._unchanged_example()):
            self._reader.cancel()
            self._job.runner.cancel()
            self._menu.open_survey(key)
        else:
            self._read = survey_of
            self._use = self._start_from
            self._reader.open_file(path)

    def _unchanged_example(self) -> str | None:
        self._open.leaving.emit()  # a cell that is being typed is a change
        key, stored_at = self._open.remembered.get(_EXAMPLE, ("", ""))
        return str(key) if self._open.store.changed_at(key) == stored_at else None

    def add_file(self, path: Path) -> None:
        self._expect_addition()
        self._reader.open_file(path)

    def add_pasted(self) -> None:
        self._expect_addition()
        self._reader.paste()

    def _expect_addition(self) -> None:
        self._read = partial(addition_of, self._open.survey)
        self._use = partial(self._extend, self._open.survey)

    @Slot()
    def _show_reading(self) -> None:
        self._job.runner.cancel()
        self._banner.say(tr("Reading the file…"), "info")

    def _start(self, work: Callable[[], Callback]) -> None:
        self._said.say()
        self._job.start(lambda _: work())

    @Slot(object)
    def _go_on(self, step: Callback) -> None:
        with self._banner.catching():
            step()

    @Slot(object)
    def _settle(self, opened: Opened) -> None:
        """Shows the table first if it leaves a doubt, or if earlier choices apply to it.

        A record sheet is shown until the user has once agreed with how its layout is read.
        """
        read = self._read
        use = self._use
        remembered = self._open.remembered
        earlier = TableChoices(remembered, READINGS_VOCABULARY)
        choices = earlier.of(opened.table)
        is_known = earlier.knows_layout(opened.table)
        preview = partial(self._preview, opened, read, use)

        def work() -> Callback:
            table, columns = with_choices(
                opened.table, opened.proposed, choices, READINGS_VOCABULARY
            )
            is_plain = (
                is_known if table.blocks else not (choices or has_unmatched_numbers(table, columns))
            )
            if not is_plain or table.notes or choices.encoding:
                return preview
            try:
                return partial(use, opened.table, *read(table, columns))
            except InputError:
                return preview  # which gives the reason, and the means to mend it

        self._start(work)

    def _preview(self, opened: Opened, read: Read, use: Use) -> None:
        preview = ReadingsPreview(self._menu, self._open.remembered, read, use)
        preview.source.accept(opened)
        preview.open()

    def _keep_passed_on(self, survey: Survey) -> None:
        self._open.remembered.add_confirmations(survey)
        self._keep(survey, [])

    def _start_from(self, table: Table, survey: Survey, notes: list[Finding]) -> None:
        self._menu.equip(survey)
        is_example = table.path == bundled.INVENTED_READINGS
        earlier = [] if is_example else self._earlier_surveys(table)
        self._open.remembered.add_source(survey, table.path)
        self._keep(survey, [*earlier, *_in_words(notes, table)], is_example=is_example)

    def _earlier_surveys(self, table: Table) -> list[Message]:
        keys = self._open.remembered.surveys_from(table.path)
        names = [f"“{name}”" for key, name in self._open.store.names().items() if key in keys]
        words = N_(
            "This is a new survey. The same file was read into {names}, where any cores and "
            "changes that you added still are. Use “Go to another survey” to return there."
        )
        return [msg(words, names=some_of(names, _MOST_NAMED))] if names else []

    def _keep(self, survey: Survey, notes: list[Message], *, is_example: bool = False) -> None:
        self._menu.name_apart(survey)
        store = self._open.store
        remembered = self._open.remembered

        def work(_: Progress) -> Callback:
            store.save(survey)
            if is_example:
                remembered.set(_EXAMPLE, (survey.key, store.changed_at(survey.key)))
            stored = worked_out(Assessment(survey))
            return partial(self._show, stored, _remarks(stored.assessment, notes))

        self._saver.start(work)

    def _show(self, stored: StoredSurvey, remarks: _Remarks) -> None:
        if self._menu.may_leave():
            self._menu.show_stored(stored)
            self._say(remarks)

    def _extend(self, before: Survey, table: Table, addition: Survey, notes: list[Finding]) -> None:
        if addition.key != self._open.survey.key:  # the user has gone on to another survey
            return
        with self._open.changing() as survey:
            extend(survey, before, addition, table)
        self._open.remembered.add_source(survey, table.path)
        assessment = self._open.assessment
        lines = _in_words(notes, table)
        self._start(lambda: partial(self._say, _remarks(assessment, lines)))

    def _say(self, remarks: _Remarks) -> None:
        self._said.say(warnings=remarks.warnings, notes=remarks.notes)


def _in_words(notes: list[Finding], table: Table) -> list[Message]:
    return [located(each.in_words(), table.source) for each in merged(notes)]


def _remarks(assessment: Assessment, notes: list[Message]) -> _Remarks:
    compared = list(filter(None, [comparison(assessment)]))
    if has_differences(assessment):
        return _Remarks([*compared, *notes], [])
    return _Remarks(notes, compared)
