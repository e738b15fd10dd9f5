"""The survey on screen. Every change passes through here, and is saved and recalculated."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.rules import Rules
from concrete_desktop.inspection.standards import DEFAULT_STANDARD
from concrete_desktop.inspection.survey.entry_units import shown_entry
from concrete_desktop.inspection.survey.history import History, first_difference
from concrete_desktop.inspection.survey.survey import Member, Survey
from concrete_desktop.inspection.survey.trail import leave_trail
from concrete_desktop.inspection.verdicts.member_result import MemberResult
from concrete_desktop.library.database import Database
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.messages import InputError

if TYPE_CHECKING:
    from concrete_desktop.reports.issue import Issue


def blank_survey(name: str) -> Survey:
    survey = Survey(name, DEFAULT_STANDARD.name, DEFAULT_STANDARD.conversion.default)
    survey.add_member()
    return survey


class OpenSurvey(QObject):
    leaving = Signal()  # the last chance to keep a half-typed cell in this member
    member_switched = Signal()  # another member, or other zones
    recalculated = Signal()
    cell_wanted = Signal(int, str)  # a row of this member, and an entry
    saved = Signal(object)  # None, or the Message that says why not

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.database = database
        self.store = SurveyStore(database)
        self.remembered = Remembered(database)
        self.assessment = Assessment(blank_survey(""))
        self.position = 0
        self.history = History()
        self._stored = self.survey

    @property
    def survey(self) -> Survey:
        return self.assessment.survey

    @property
    def rules(self) -> Rules:
        return self.assessment.rules

    @property
    def member(self) -> Member:
        return self.survey.members[self.position]

    @property
    def result(self) -> MemberResult:
        return self.assessment.result(self.member)

    @property
    def unsaved(self) -> bool:
        return self._stored is not self.survey

    def show(self, stored: Assessment, position: int = 0) -> None:
        """Of a survey as the library has it."""
        self.leaving.emit()
        self.assessment = stored
        self.history = History()
        self._stored = stored.survey
        self._go_to(position)
        self.saved.emit(None)

    def select(self, position: int) -> None:
        self.leaving.emit()
        self._go_to(position)

    def delete_members(self, positions: Collection[int]) -> None:
        """A survey always has a member to type into."""
        with self.changing() as survey:
            survey.members = [each for n, each in enumerate(survey.members) if n not in positions]
            if not survey.members:
                survey.add_member()

    @contextmanager
    def changing(self, typing: object = None) -> Iterator[Survey]:
        """A copy to change. It replaces the survey unless the block raises."""
        self.leaving.emit()
        before = self.survey
        after = before.copy()
        yield after
        leave_trail(before, after)
        self.history.record(before, typing)
        self._replace(after)

    @contextmanager
    def changing_member(
        self, typing: object = None, position: int | None = None
    ) -> Iterator[Member]:
        position = self.position if position is None else position
        before = self.survey
        after = before.copy()
        member = before.members[position]
        after.members[position] = member.copy()
        yield after.members[position]
        leave_trail(before, after)
        self.history.record(before, typing and (typing, position))
        self.assessment = self.assessment.after_editing(after, member, after.members[position])
        self.save()
        self.recalculated.emit()

    def set_entry(self, row: int, name: str, typed: str) -> None:
        """A converted figure that is left as it is shown keeps the entry behind it."""
        zones = self.member.zones
        old = (zones[row] if row < len(zones) else self.member.next_zone()).entry(name)
        entry = self.rules.entry_of(name, typed)
        if entry != old and typed != shown_entry(name, old):
            with self.changing_member() as member:
                member.zone_at(row).enter(name, entry)

    def set_survey_entry(self, name: str, text: str) -> None:
        with self.changing(typing=name) as survey:
            survey.entries[name] = text

    def keep_issue(self, key: str, issue: "Issue") -> None:
        """For the survey of this key. An issue cannot be undone, and nor can what led to it."""
        if key != self.survey.key:
            stored = self.store.load(key)
            issue.add_to(survey := stored.copy())
            self.store.save(survey, stored)
            return
        issue.add_to(survey := self.survey.copy())
        self.history = History()
        self._replace(survey)

    def undo(self) -> None:
        self.leaving.emit()
        if self.history.past:
            self._replace(self.history.undo(self.survey))

    def redo(self) -> None:
        self.leaving.emit()
        if self.history.future:
            self._replace(self.history.redo(self.survey))

    def save(self) -> None:
        """After a failure, the next save also writes what that one left behind."""
        try:
            self.store.save(self.survey, self._stored)
        except InputError as error:
            self.saved.emit(error.message)
        else:
            self._stored = self.survey
            self.saved.emit(None)

    def _replace(self, survey: Survey) -> None:
        position, cell = first_difference(self.survey, survey)
        self.assessment = self.assessment.after_changing(survey)
        if position is None:
            self.recalculated.emit()
        else:
            self._go_to(position)
        if cell is not None:
            self.cell_wanted.emit(*cell)
        self.save()

    def _go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.survey.members) - 1)
        self.member_switched.emit()
        self.recalculated.emit()
