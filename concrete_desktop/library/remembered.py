"""What the user gives once: confirmed rules, the agency, and the like."""

import base64
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from concrete_desktop.inspection.survey.agency import Agency
from concrete_desktop.inspection.survey.checks import Confirmation
from concrete_desktop.inspection.survey.survey import Survey, Variant
from concrete_desktop.library.database import Database
from concrete_desktop.tables.files.disk import protect
from concrete_desktop.tables.files.stored import from_plain

MIX_DESIGN = "mix_design"
_SOURCES = "survey_sources"


def confirmations_from_json(stored: dict[str, Any]) -> dict[str, Confirmation]:
    return from_plain(stored, dict[str, Confirmation]) if stored else {}


class Remembered:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, default: Any) -> Any:
        with self._database.transaction() as connection:
            found = connection.execute("SELECT value FROM remembered WHERE name = ?", (name,))
            return next((json.loads(value) for (value,) in found), default)

    def set(self, name: str, value: object) -> None:
        with self._database.transaction() as connection:
            text = json.dumps(value, default=vars)
            connection.execute("INSERT OR REPLACE INTO remembered VALUES (?, ?)", (name, text))

    def add_source(self, survey: Survey, path: Path | None) -> None:
        """A file that a survey's readings came from, which no export may ever replace."""
        if path is not None:
            sources = self.get(_SOURCES, {})
            sources[survey.key] = sorted({*sources.get(survey.key, ()), str(path.absolute())})
            self.set(_SOURCES, sources)

    def surveys_from(self, path: Path | None) -> list[str]:
        """The keys of those that have readings from this file."""
        name = str(path.absolute()) if path else None
        return [key for key, paths in self.get(_SOURCES, {}).items() if name in paths]

    def forget_sources(self, survey: Survey) -> None:
        sources = self.get(_SOURCES, {})
        self.set(_SOURCES, {key: paths for key, paths in sources.items() if key != survey.key})

    def protect_sources(self) -> None:
        for paths in self.get(_SOURCES, {}).values():
            for path in paths:
                protect(Path(path))

    def confirmations(self) -> dict[str, Confirmation]:
        return confirmations_from_json(self.get("confirmations", {}))

    def confirm(self, key: str, confirmation: Confirmation | None) -> None:
        """None withdraws it."""
        every = {**self.confirmations(), key: confirmation}
        self.set("confirmations", {key: each for key, each in every.items() if each})

    def variants(self) -> dict[str, Variant]:
        """The user's own variants of the standards, by their printed names."""
        stored = self.get("variants", {})
        return from_plain(stored, dict[str, Variant]) if stored else {}

    def keep_variant(self, name: str, variant: Variant | None) -> None:
        """None forgets it. A survey holds its own copy."""
        every = {**self.variants(), name: variant}
        self.set("variants", {name: each for name, each in every.items() if each})

    def agency(self) -> Agency:
        stored = self.get("agency", {})
        agency = from_plain(stored, Agency) if stored else Agency()
        return replace(agency, logo=self._bytes("logo"))

    def keep_agency(self, agency: Agency) -> None:
        self.set("agency", {name: each for name, each in vars(agency).items() if name != "logo"})
        self._keep_bytes("logo", agency.logo)

    def learn_agency(self, survey: Survey) -> None:
        agency = self.agency()
        agency.learn_from(survey)
        self.keep_agency(agency)

    def report_template(self) -> tuple[str, bytes] | None:
        """The name and a copy of the agency's own Word template."""
        name = self.get("report_template_name", "")
        return (name, self._bytes("report_template")) if name else None

    def keep_report_template(self, name: str, content: bytes) -> None:
        """A blank name forgets it."""
        self._keep_bytes("report_template", content)
        self.set("report_template_name", name)

    def _bytes(self, name: str) -> bytes:
        return base64.b64decode(self.get(name, ""))

    def _keep_bytes(self, name: str, content: bytes) -> None:
        self.set(name, base64.b64encode(content).decode())

    def add_confirmations(self, survey: Survey) -> None:
        """Those that correct nothing, so that no figure of a stored survey changes unasked."""
        plain = {key: each for key, each in self.confirmations().items() if not each.corrections}
        survey.confirmations = plain | survey.confirmations

    def equip(self, survey: Survey) -> None:
        """For a survey that is new, and so has no figures to keep."""
        survey.confirmations = self.confirmations()
        survey.conversion_table = self.get("conversion_table", [])
        self.agency().put_on(survey)
