"""Blank tables to fill in."""

from dataclasses import dataclass
from pathlib import Path

from concrete_desktop.inspection.survey.entries import READINGS, TIMES
from concrete_desktop.inspection.survey.readings_columns import READINGS_VOCABULARY
from concrete_desktop.messages import N_, tr
from concrete_desktop.quantities.catalogue import (
    QUANTITIES,
    USUAL_AGE,
    USUAL_PROPERTIES,
    Nature,
    Quantity,
)
from concrete_desktop.quantities.derived import INGREDIENTS
from concrete_desktop.tables.files.export import write_table

_PLAIN_MIX = [name for name in INGREDIENTS if name != "recycled_aggregate"]
_RESULT = ("age", "specimen", "strength")
_ZONE = (
    *("member", "grade", "age", "zone", *READINGS, "direction", "face", "carbonation"),
    *("arrangement", "l1", "l2", "path", *TIMES, "t0"),
    *("core", "core_diameter", "core_length", "note"),
)
_CORE = ("member", "grade", "age", "zone", "core_diameter", "core_length", "core_load", "core")


@dataclass(frozen=True)
class Template:
    title: str
    quantities: list[Quantity]
    ages: tuple[float, ...] = ()  # of a ledger

    def headers(self) -> list[str]:
        named = [
            str(q.title if q.nature is Nature.TEXT else q.shown_title) for q in self.quantities
        ]
        sets = [(age, piece) for age in self.ages for piece in (1, 2, 3)]
        unit = QUANTITIES["strength"].shown_unit.symbol
        words = N_("{age:g}d strength {n} ({unit})")
        return named + [tr(words, age=age, n=n, unit=unit) for age, n in sets]


def _lab(*names: str) -> list[Quantity]:
    return [QUANTITIES[name] for name in names]


TEMPLATES = {
    "mixes": Template(N_("Mixes, one test a row"), _lab("mix_code", *_PLAIN_MIX, *_RESULT)),
    "ledger": Template(
        N_("A ledger of sets"), _lab("mix_code", *_PLAIN_MIX, "specimen"), (3, 7, USUAL_AGE)
    ),
    "production": Template(
        N_("A ledger of pours"),
        [
            *_lab("pour", "cast_date", "mix_code", "grade"),
            Quantity("supplier", N_("Cement supplier")),
            *_lab("slump"),
        ],
        (7, USUAL_AGE),
    ),
    "recycled": Template(
        N_("Recycled mixes"), _lab("mix_code", *INGREDIENTS, *USUAL_PROPERTIES, *_RESULT)
    ),
    "in-place": Template(
        N_("Rebound, velocity and cores"),
        _lab("member", "rebound", "velocity", "specimen", "strength"),
    ),
    "readings": Template(
        N_("Site readings"), [READINGS_VOCABULARY.quantities[name] for name in _ZONE]
    ),
    "cores": Template(N_("Cores alone"), [READINGS_VOCABULARY.quantities[name] for name in _CORE]),
}


def write_template(name: str, path: Path) -> None:
    write_table(path, TEMPLATES[name].headers(), [])
