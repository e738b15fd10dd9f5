"""The published studies of both recycled tables, each once, with strengths of the 150 mm cube."""

import re
from dataclasses import dataclass

import numpy as np

from concrete_desktop.quantities.derived import INGREDIENTS
from tests.support import SHARED, csv_rows

NAMES = [*INGREDIENTS, "age"]
# Where both tables hold a test of 150 mm cubes, Phoeuk and Kwon's figure is Xie's over 1.1.
_PHOEUK_TO_CUBE = 1.1
_FACTORS = {"cube 150": 1.0, "cube 100": 0.95}
_STRONGEST = 250  # past which a strength is a slip


@dataclass(frozen=True)
class Study:
    table: str
    name: str
    inputs: np.ndarray  # by `NAMES`
    strength: np.ndarray

    @property
    def mixes(self):
        return np.unique(self.inputs[:, :-1], axis=0, return_inverse=True)[1]

    @property
    def author(self):
        """The first one, in a form that both tables' spellings share."""
        return re.sub("[^a-z]|i", "", self.name.lower().split()[0])[-3:]

    @property
    def year(self):
        return re.search(r"\d{4}", self.name)[0]

    def csv(self, rows):
        table = np.column_stack([self.inputs, self.strength])[rows]
        lines = (",".join(f"{value:.6g}" for value in row) for row in table)
        return "\n".join([",".join([*NAMES, "strength"]), *lines])


def read_studies():
    xie = _read("xie", lambda row: _FACTORS[row["specimen"]])
    known = {(study.author, study.year) for study in xie}
    phoeuk = _read("phoeuk", lambda row: _PHOEUK_TO_CUBE)
    return xie + [study for study in phoeuk if (study.author, study.year) not in known]


def _read(table, factor):
    tests = {}
    for row in csv_rows(SHARED / f"data/recycled_{table}.csv"):
        strength = float(row["strength"]) * factor(row)
        if strength < _STRONGEST:
            values = [float(row.get(name, 0)) for name in NAMES]
            tests.setdefault(row["study"], []).append([*values, strength])
    arrays = {name: np.array(rows) for name, rows in tests.items()}
    return [Study(table, name, rows[:, :-1], rows[:, -1]) for name, rows in arrays.items()]
