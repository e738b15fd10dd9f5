"""Compares the user's upgraded library with what `fill_old_library.py` recorded.

python check_upgraded_library.py RECORD.json
"""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.library.backups import Backups
from concrete_desktop.library.database import FILE_NAME, SCHEMA_VERSION, Database
from concrete_desktop.library.home import home_folder
from concrete_desktop.library.kept_table import KeptTable
from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.library.remembered import MIX_DESIGN, Remembered
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.library.table_store import TableStore
from concrete_desktop.ui.preferences import Preferences

OLD_SCHEMA_VERSION = 2

Checks = Iterator[tuple[str, bool]]


def check_models(database: Database, recorded: dict[str, Any]) -> Checks:
    models = {stored.name: stored.model for stored in ModelStore(database).all()}
    yield "every model is there", models.keys() == recorded.keys()
    for name, old in recorded.items():
        prediction = models[name].predict(np.array(old["inputs"]))
        for figure in ("estimate", "lower", "upper"):
            is_same = np.allclose(getattr(prediction, figure), old[figure], rtol=1e-9, atol=0)
            yield f"model {name}: {figure}", is_same


def check_surveys(database: Database, recorded: dict[str, Any]) -> Checks:
    store = SurveyStore(database)
    surveys = {name: store.load(key) for key, name in store.names().items()}
    yield "every survey is there", surveys.keys() == recorded.keys()
    for name, old in recorded.items():
        survey = surveys[name]
        results = assessment_json(Assessment(survey))
        yield f"survey {name}: details", survey.entries == old["entries"]
        yield f"survey {name}: confirmations", plain(survey.confirmations) == old["confirmations"]
        yield (
            f"survey {name}: readings",
            readings(plain(survey.members)) == readings(old["members"]),
        )
        yield f"survey {name}: figures", figures(results) == figures(old["results"])


def check_tables(database: Database, recorded: dict[str, Any]) -> Checks:
    store = TableStore(database)
    yield "every kept table is there", set(store.names().values()) == recorded.keys()
    for key, name in store.names().items():
        kept = KeptTable.from_bytes(store.content(key), name)
        # A column that 0.2.0 did not understand had no role, and may have one now.
        roles = zip(kept.columns, recorded[name]["roles"], strict=True)
        found = {
            "headers": kept.table.headers,
            "rows": kept.table.rows,
            "excluded": sorted(kept.table.excluded),
            "roles": [old_role and column.role for column, old_role in roles],
            "basis": kept.basis.key,
            "factors": kept.factors,
        }
        for part, old in recorded[name].items():
            yield f"table {name}: {part}", found[part] == old


def check_library(recorded: dict[str, Any]) -> Checks:
    home = home_folder()
    # Before this script opens the library, which would migrate it too.
    yield "the installed program migrated it", schema_version(home / FILE_NAME) == SCHEMA_VERSION
    backed_up = map(schema_version, Backups(home).rotating())
    yield "a backup holds it as it was", OLD_SCHEMA_VERSION in backed_up
    with closing(Database(home)) as database:
        yield from check_models(database, recorded["models"])
        yield from check_surveys(database, recorded["surveys"])
        yield from check_tables(database, recorded["tables"])
        remembered = Remembered(database)
        yield "confirmed rules", plain(remembered.confirmations()) == recorded["confirmations"]
        entries = remembered.get(MIX_DESIGN, {})
        yield "mix design's entries", entries.items() >= recorded["mix_design"].items()
    for name, value in recorded["preferences"].items():
        yield f"preference {name}", Preferences(home).get(name) == value


def schema_version(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def plain(value: object) -> Any:
    return json.loads(json.dumps(value, default=vars))


def readings(members: list[Any]) -> list[object]:
    return [
        (member["name"], member["entries"], [(z["name"], z["entries"]) for z in member["zones"]])
        for member in members
    ]


def figures(results: dict[str, Any]) -> list[object]:
    members = results["members"]
    zones = [zone for member in members for zone in member["zones"]]
    estimated = [each for each in (*members, *results["batches"]) if each["estimate"]]
    return [
        *((zone["rebound"], zone["velocity"], zone["strength"]) for zone in zones),
        *((each["estimate"], each["mean"], each["deviation"]) for each in estimated),
        *(each["verdict"] for each in estimated),
    ]


def main(record: Path) -> int:
    sys.stdout.reconfigure(encoding="utf-8")
    failures = 0
    for what, holds in check_library(json.loads(record.read_text(encoding="utf-8"))):
        print(f"ok  {what}" if holds else f"FAILED: {what}")
        failures += not holds
    return failures


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
