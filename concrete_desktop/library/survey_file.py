"""The `.cdsurvey` file: a zip of a survey as JSON, its model and its files. It runs no code."""

from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any

from concrete_desktop.inspection.curves.conversion_table import DEPTHS, table_fault
from concrete_desktop.inspection.curves.own_curves import MODEL
from concrete_desktop.inspection.rules import standard_of
from concrete_desktop.inspection.standards import STANDARDS, all_settings
from concrete_desktop.inspection.survey.entries import CHOICES, MEMBER_FIELDS, ZONE_FIELDS
from concrete_desktop.inspection.survey.survey import FIELD_TYPES, MAX_ZONES, Survey
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.models.model_file import model_from_bytes, model_to_bytes
from concrete_desktop.tables.files.archive import Format, Parts, zipped
from concrete_desktop.tables.files.disk import read_bytes, write_bytes
from concrete_desktop.tables.files.stored import from_plain, to_plain

FORMAT = Format(
    "concrete-desktop-survey",
    msg("survey"),
    version=3,
    sealed_from=1,
    document="survey.json",
    most_mb=100,
    most_document_mb=20,
)
_MODEL = "model.cdmodel"
_STORED = ("name", "standard", "curve", "entries", "confirmations", "conversion_table", "members")
_SINCE_FORMAT_3 = ("plans", "trail", "issued")
_FILES = "files/"


def save_survey(survey: Survey, path: Path) -> None:
    parts = survey_parts(survey)
    try:
        FORMAT.check_size(parts)
    except InputError as error:
        raise InputError(located(error.message, path.name)) from error
    write_bytes(path, zipped(parts))


def survey_parts(survey: Survey) -> Parts:
    """What its file holds, by name."""
    document = {name: to_plain(getattr(survey, name)) for name in (*_STORED, *_SINCE_FORMAT_3)}
    parts = {_FILES + digest: content for digest, content in survey.used_files().items()}
    if survey.model:
        parts[_MODEL] = model_to_bytes(survey.model)
    return FORMAT.parts_of(document, parts)


def load_survey(path: Path) -> Survey:
    """As a new survey, so that it can never replace one in the library."""
    with FORMAT.unpacking(read_bytes(path), path.name) as (stored, parts):
        return _read(stored, parts)


def _read(stored: dict[str, Any], parts: Parts) -> Survey:
    if sum(max(len(member["zones"]), 1) for member in stored["members"]) > MAX_ZONES:
        raise InputError(msg("the survey is over the limit of {limit:,} zones", limit=MAX_ZONES))
    # In format 1, members and zones have no keys, and so take new ones.
    names = [*_STORED, *(_SINCE_FORMAT_3 if stored["format_version"] >= 3 else ())]
    survey = Survey(**{name: from_plain(stored[name], FIELD_TYPES[name]) for name in names})
    survey.files = {name.removeprefix(_FILES): part for name, part in parts.items()}
    survey.files = survey.used_files()
    survey.standard = STANDARDS[survey.standard].name
    survey.model = model_from_bytes(parts[_MODEL], _MODEL) if _MODEL in parts else None
    _check_entries(survey)
    _check(survey)
    return survey


def _check_entries(survey: Survey) -> None:
    settings = all_settings()
    for name, text in survey.entries.items():
        options = settings[name].options if name in settings else {}
        if text and options and text not in options:
            raise ValueError("foreign entry")
    for member in survey.members:
        _check_fields(member.entries, MEMBER_FIELDS)
        for zone in member.zones:
            _check_fields(zone.entries, ZONE_FIELDS)


def _check_fields(entries: dict[str, str], names: Collection[str]) -> None:
    for name, text in entries.items():
        if name not in names or (text and name in CHOICES and text not in CHOICES[name]):
            raise ValueError("foreign entry")


def _check(survey: Survey) -> None:
    """Raises on what could not be calculated with."""
    table = survey.conversion_table
    sound_table = all(len(row) == len(DEPTHS) + 1 for row in table) and not table_fault(table)
    lost_model = survey.curve == MODEL and survey.model is None
    if not survey.members or not sound_table or len(table) == 1 or lost_model:
        raise ValueError("incomplete")
    keys = [(member.key, zone.key) for member in survey.members for zone in member.zones]
    keys += [(member.key, "") for member in survey.members]
    if len(set(keys)) < len(keys):
        raise ValueError("repeated key")
    places = [place for plan in survey.plans for place in plan.pins.values()]
    if not all(0 <= share <= 1 for place in places for share in place):
        raise ValueError("stray pin")
    if any(each.entry and each.entry not in ZONE_FIELDS for each in survey.trail):
        raise ValueError("foreign entry")
    standards = (standard_of(survey), *STANDARDS.values())
    for check in (check for standard in standards for check in standard.checks):
        if confirmation := survey.confirmations.get(check.key):
            date.fromisoformat(confirmation.on)
            check.confirm(confirmation.corrections, confirmation.by)
