"""The library's surveys. A member is one row, so saving an entry stays quick in a large survey."""

import json
import sqlite3

from concrete_desktop.inspection.survey.survey import FIELD_TYPES, Member, Survey, Zone
from concrete_desktop.library.database import Database, now
from concrete_desktop.library.remembered import confirmations_from_json
from concrete_desktop.messages import InputError, msg
from concrete_desktop.tables.files.stored import from_plain

_LISTS = ("plans", "trail", "issued")  # a column each


class SurveyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> dict[str, str]:
        """By key, the last changed first."""
        with self._database.transaction() as connection:
            return dict(connection.execute("SELECT key, name FROM surveys ORDER BY changed DESC"))

    def changed_at(self, key: str) -> str | None:
        """None if it is not in the library."""
        with self._database.transaction() as connection:
            found = connection.execute("SELECT changed FROM surveys WHERE key = ?", (key,))
            return next((changed for (changed,) in found), None)

    def last_position(self, key: str) -> int:
        """Of the member that was written last."""
        with self._database.transaction() as connection:
            found = connection.execute(
                "SELECT position FROM members WHERE survey = ? ORDER BY rowid DESC LIMIT 1", (key,)
            )
            return next((int(position) for (position,) in found), 0)

    def issued_as(self, number: str, other_than: str) -> list[str]:
        """The names of the other surveys that have issued a report of this number."""
        with self._database.transaction() as connection:
            found = connection.execute(
                "SELECT DISTINCT surveys.name FROM surveys, json_each(issued) AS report "
                "WHERE json_extract(report.value, '$.number') = ? AND surveys.key != ?",
                (number, other_than),
            )
            return [name for (name,) in found]

    def load(self, key: str) -> Survey:
        with self._database.transaction() as connection:
            found = connection.execute(
                "SELECT name, standard, curve, model, entries, confirmations, conversion_table, "
                "plans, trail, issued FROM surveys WHERE key = ?",
                (key,),
            ).fetchone()
            if found is None:
                raise InputError(msg("The survey is no longer in the library."))
            name, standard, curve, model, *parts = found
            rows = connection.execute(
                "SELECT name, entries, zones, key FROM members WHERE survey = ? ORDER BY position",
                (key,),
            )
            members = [_member(*row) for row in rows]
            files = dict(
                connection.execute(
                    "SELECT digest, content FROM survey_files WHERE survey = ?", (key,)
                )
            )
        entries, confirmations, table, *lists = map(json.loads, parts)
        kept_model = None
        if model:  # its reader is slow to load, and most surveys have none
            from concrete_desktop.models.model_file import model_from_bytes

            kept_model = model_from_bytes(model, name)
        confirmed = confirmations_from_json(confirmations)
        survey = Survey(name, standard, curve, entries, kept_model, members, key, confirmed, table)
        survey.files = files
        for field, stored in zip(_LISTS, lists, strict=True):
            if stored:
                setattr(survey, field, from_plain(stored, FIELD_TYPES[field]))
        return survey

    def save(self, survey: Survey, stored: Survey | None = None) -> None:
        """Only what differs from `stored`, the survey as it was last saved, is written."""
        before = stored.members if stored else []
        with self._database.transaction() as connection:
            if stored is None:
                connection.execute("DELETE FROM surveys WHERE key = ?", (survey.key,))
                connection.execute(
                    "INSERT INTO surveys (key, name, changed, standard, curve, entries) "
                    "VALUES (?, '', '', '', '', '')",
                    (survey.key,),
                )
            for column, value in _columns(survey, stored).items():
                connection.execute(
                    f"UPDATE surveys SET {column} = ? WHERE key = ?", (value, survey.key)
                )
            _write_files(connection, survey, stored)
            gone = {member.key for member in before} - {member.key for member in survey.members}
            connection.executemany(
                "DELETE FROM members WHERE survey = ? AND key = ?",
                [(survey.key, key) for key in gone],
            )
            for position, member in enumerate(survey.members):
                if position >= len(before) or member is not before[position]:
                    _write_member(connection, survey, position)

    def delete(self, key: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM surveys WHERE key = ?", (key,))


def _columns(survey: Survey, stored: Survey | None) -> dict[str, object]:
    columns: dict[str, object] = {
        "name": survey.name,
        "changed": now(),
        "standard": survey.standard,
        "curve": survey.curve,
        "entries": json.dumps(survey.entries),
        "confirmations": json.dumps(survey.confirmations, default=vars),
    }
    if stored is None or survey.model is not stored.model:
        columns["model"] = _model_bytes(survey)
    if stored is None or survey.conversion_table is not stored.conversion_table:
        columns["conversion_table"] = json.dumps(survey.conversion_table)
    for field in _LISTS:
        if stored is None or getattr(survey, field) is not getattr(stored, field):
            columns[field] = json.dumps(getattr(survey, field), default=vars)
    return columns


def _model_bytes(survey: Survey) -> bytes | None:
    if survey.model is None:
        return None
    from concrete_desktop.models.model_file import model_to_bytes

    return model_to_bytes(survey.model)


def _write_files(connection: sqlite3.Connection, survey: Survey, stored: Survey | None) -> None:
    files = survey.used_files()
    before = stored.used_files() if stored else {}
    connection.executemany(
        "DELETE FROM survey_files WHERE survey = ? AND digest = ?",
        [(survey.key, digest) for digest in before.keys() - files.keys()],
    )
    connection.executemany(
        "INSERT OR REPLACE INTO survey_files VALUES (?, ?, ?)",
        [(survey.key, digest, files[digest]) for digest in files.keys() - before.keys()],
    )


def _member(name: str, entries: str, zones: str, key: str) -> Member:
    return Member(name, json.loads(entries), [Zone(**zone) for zone in json.loads(zones)], key)


def _write_member(connection: sqlite3.Connection, survey: Survey, position: int) -> None:
    member = survey.members[position]
    entries = json.dumps(member.entries)
    zones = json.dumps(member.zones, default=vars)
    connection.execute(
        "INSERT OR REPLACE INTO members (key, survey, position, name, entries, zones) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        (member.key, survey.key, position, member.name, entries, zones),
    )
