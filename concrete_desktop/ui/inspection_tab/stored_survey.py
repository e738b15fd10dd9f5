"""A survey of the library, worked out as far as its first showing needs."""

from typing import NamedTuple

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.library.database import Database
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.ui.widgets.cell_delegate import SAMPLED_ROWS


class StoredSurvey(NamedTuple):
    assessment: Assessment
    position: int = 0  # of the member to show


def load_stored(database: Database, key: str) -> StoredSurvey:
    """At the member that was last worked on."""
    store = SurveyStore(database)
    survey = store.load(key)
    Remembered(database).add_confirmations(survey)
    return worked_out(Assessment(survey), store.last_position(key))


def load_latest(database: Database) -> StoredSurvey | None:
    key = next(iter(SurveyStore(database).names()), None)
    return load_stored(database, key) if key else None


def worked_out(assessment: Assessment, position: int = 0) -> StoredSurvey:
    """For the members that the list will sample, and those that it will have in sight."""
    members = assessment.survey.members
    in_sight = members[max(position - SAMPLED_ROWS, 0) : position + 1]
    for member in (*members[:SAMPLED_ROWS], *in_sight):
        assessment.result(member)
    return StoredSurvey(assessment, position)
