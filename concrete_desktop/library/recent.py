"""What the user last worked on, without loading any of it."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from concrete_desktop.library.database import Database
from concrete_desktop.messages import N_

_LATEST_FIRST = """
    SELECT 'LEDGER', key, name, used AS time FROM ledgers
    UNION ALL SELECT 'SURVEY', key, name, changed FROM surveys
    UNION ALL SELECT 'TABLE', key, name, changed FROM kept_tables
    UNION ALL SELECT 'MODEL', id, name, added FROM models
    ORDER BY time DESC LIMIT ?
"""


class WorkKind(Enum):
    LEDGER = N_("Production ledger")
    SURVEY = N_("Survey of a structure")
    TABLE = N_("Table of tests")
    MODEL = N_("Model")


@dataclass(frozen=True)
class RecentWork:
    kind: WorkKind
    key: str
    name: str
    time: datetime


def recent_work(database: Database, most: int) -> list[RecentWork]:
    with database.transaction() as connection:
        return [
            RecentWork(WorkKind[kind], str(key), name, datetime.fromisoformat(time).astimezone())
            for kind, key, name, time in connection.execute(_LATEST_FIRST, (most,))
        ]
