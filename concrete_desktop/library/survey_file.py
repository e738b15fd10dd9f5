"""The `.cdsurvey` file: a zip of a whole survey as JSON, and its model. Loading it runs no code."""

import io
import json
import zipfile
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any

from concrete_desktop.data.files import read_bytes, write_bytes
from concrete_desktop.inspection.conversion_table import DEPTHS, table_fault
from concrete_desktop.inspection.fields import CHOICES, MEMBER_FIELDS, SWITCHES, ZONE_FIELDS
from concrete_desktop.inspection.rules import MODEL
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.survey import MAX_ZONES, Member, Survey, Zone
from concrete_desktop.library.remembered import confirmations_from_json
from concrete_desktop.messages import InputError, located, msg
from concrete_desktop.models.model_file import DAMAGE, model_from_bytes, model_to_bytes

SUFFIX = ".cdsurvey"
FORMAT = "concrete-desktop-survey"
FORMAT_VERSION = 1
MAX_UNPACKED_MB = 100
_SURVEY, _MODEL = "survey.json", "model.cdmodel"


def save_survey(survey: Survey, path: Path) -> None:
    document = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "name": survey.name,
        "standard": survey.standard,
        "curve": survey.curve,
        "entries": survey.entries,
        "confirmations": survey.confirmations,
        "conversion_table": survey.conversion_table,
        "members": [
            {"name": m.name, "entries": m.entries, "zones": m.zones} for m in survey.members
        ],
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_SURVEY, json.dumps(document, default=vars))
        if survey.model is not None:
            archive.writestr(_MODEL, model_to_bytes(survey.model))
    write_bytes(path, content.getvalue())


def load_survey(path: Path) -> Survey:
    """As a new survey, so that it can never replace one in the library."""
    content = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _read(archive)
    except InputError as error:
        raise InputError(located(error.message, path.name)) from error
    except DAMAGE as error:
        cause = msg("this is not a Concrete Desktop survey, or the file is damaged")
        raise InputError(located(cause, path.name)) from error


def _read(archive: zipfile.ZipFile) -> Survey:
    if sum(part.file_size for part in archive.filelist) > MAX_UNPACKED_MB * 2**20:
        raise InputError(
            msg("the survey is over the limit of {mb} MB unpacked", mb=MAX_UNPACKED_MB)
        )
    stored = json.loads(archive.read(_SURVEY))
    if stored["format"] != FORMAT:
        raise ValueError("foreign format")
    if stored["format_version"] > FORMAT_VERSION:
        raise InputError(
            msg(
                "the survey was saved by a newer Concrete Desktop (format {version}); "
                "update the program to open it",
                version=stored["format_version"],
            )
        )
    if sum(max(len(member["zones"]), 1) for member in stored["members"]) > MAX_ZONES:
        raise InputError(msg("the survey is over the limit of {limit:,} zones", limit=MAX_ZONES))
    members = [_member(member) for member in stored["members"]]
    has_model = _MODEL in archive.namelist()
    survey = Survey(
        _text(stored["name"]),
        STANDARDS[stored["standard"]].name,
        _text(stored["curve"]),
        _entries(stored["entries"], stored["entries"]),
        model_from_bytes(archive.read(_MODEL), _MODEL) if has_model else None,
        members,
        confirmations=confirmations_from_json(stored["confirmations"]),
        conversion_table=[list(map(_text, row)) for row in stored["conversion_table"]],
    )
    _check(survey)
    return survey


def _member(stored: dict[str, Any]) -> Member:
    zones = [Zone(_text(z["name"]), _entries(z["entries"], ZONE_FIELDS)) for z in stored["zones"]]
    return Member(_text(stored["name"]), _entries(stored["entries"], MEMBER_FIELDS), zones)


def _entries(stored: dict[str, Any], names: Collection[str]) -> dict[str, str]:
    for name, text in stored.items():
        options = CHOICES.get(name) or SWITCHES.get(name)
        if name not in names or (_text(text) and options and text not in options):
            raise ValueError("foreign entry")
    return stored


def _text(stored: object) -> str:
    if not isinstance(stored, str):
        raise TypeError("not text")
    stored.encode()  # half a surrogate pair could not be saved again
    return stored


def _check(survey: Survey) -> None:
    """Raises on what could not be calculated with."""
    table = survey.conversion_table
    sound_table = all(len(row) == len(DEPTHS) + 1 for row in table) and not table_fault(table)
    lost_model = survey.curve == MODEL and survey.model is None
    if not survey.members or not sound_table or len(table) == 1 or lost_model:
        raise ValueError("incomplete")
    for check in (check for standard in STANDARDS.values() for check in standard.checks):
        if confirmation := survey.confirmations.get(check.key):
            date.fromisoformat(confirmation.on)
            check.confirm(confirmation.corrections, _text(confirmation.by))
