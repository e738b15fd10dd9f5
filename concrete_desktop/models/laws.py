"""How concrete behaves, as tests that any model can be put to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.derived import WATER_RATIOS
from concrete_desktop.quantities.display import Amount, mpa
from concrete_desktop.quantities.units import MASS

Estimator = Callable[[Floats], Floats]

_MOST_PROBES = 1000
_MOST_PROBES_OF_AGE = 150
_AGES_PROBED = 8


@dataclass(frozen=True)
class Law:
    """Add `changes` to a mix. Its strength should then move by `least` to `most` MPa."""

    name: str
    words: str  # for a model that breaks it
    changes: Mapping[str, float]
    least: float = -np.inf
    most: float = np.inf
    tolerated: float = 0.0  # the share of mixes that may break it
    unless_given: tuple[str, ...] = ()  # inputs that would have to change too

    def applies(self, names: Sequence[str]) -> bool:
        return set(self.changes) <= set(names) and set(self.unless_given).isdisjoint(names)

    def movements(self, estimate: Estimator, names: Sequence[str], mixes: Floats) -> Floats:
        """`mixes` are rows by `names`. One that lacks what the change takes away is passed over."""
        change = np.array([self.changes.get(name, 0.0) for name in names])
        mixes = mixes[(mixes + change >= 0)[:, change < 0].all(axis=1)]
        if "age" in names:
            ages = mixes[:, names.index("age")]
            usual = np.clip(USUAL_AGE, ages.min(initial=np.inf), ages.max(initial=0))
            mixes = np.where(np.equal(names, "age"), usual, mixes)
        mixes = _thinned(mixes, _MOST_PROBES)
        return estimate(mixes + change) - estimate(mixes) if len(mixes) else np.zeros(1)

    def breach(self, estimate: Estimator, names: Sequence[str], mixes: Floats) -> "Breach | None":
        if not self.applies(names):
            return None
        moved = self.movements(estimate, names, mixes)
        is_wrong = (moved < self.least) | (moved > self.most)
        if is_wrong.mean() <= self.tolerated:
            return None
        return Breach(self.name, float(is_wrong.mean()), float(np.abs(moved[is_wrong]).max()))


class _AgeLaw(Law):
    def movements(self, estimate: Estimator, names: Sequence[str], mixes: Floats) -> Floats:
        """Each mix's deepest fall between the youngest and the oldest of the ages."""
        column = names.index("age")
        ages = np.geomspace(mixes[:, column].min(), mixes[:, column].max(), _AGES_PROBED)
        mixes = _thinned(np.where(np.equal(names, "age"), 0, mixes), _MOST_PROBES_OF_AGE)
        rows = np.repeat(mixes, len(ages), axis=0)
        rows[:, column] = np.tile(ages, len(mixes))
        curves = estimate(rows).reshape(len(mixes), len(ages))
        return np.asarray((curves - np.maximum.accumulate(curves, axis=1)).min(axis=1))


@dataclass(frozen=True)
class Breach:
    law: str
    share: float  # of the mixes tried
    worst: float  # MPa

    @property
    def words(self) -> Message:
        share = max(self.share, 0.01)
        law = _BY_NAME[self.law]
        return msg(
            law.words,
            share=100 * share,
            worst=mpa(self.worst),
            mass=Amount(max(law.changes.values()), MASS[0]),
            most=mpa(law.most),
        )


WATER = Law(
    "water",
    N_("{mass:.2r} more water adds strength to {share:.0f} % of its mixes (up to {worst:.1f})"),
    {"water": 10},
    most=0.1,
    unless_given=WATER_RATIOS,
)
WATER_BINDER = Law(
    "water_binder",
    N_(
        "a higher water/binder ratio adds strength to {share:.0f} % of its mixes "
        "(up to {worst:.1f})"
    ),
    {"water_binder": 0.03},
    most=0.1,
)
WATER_CEMENT = Law(
    "water_cement",
    N_(
        "a higher water/cement ratio adds strength to {share:.0f} % of its mixes "
        "(up to {worst:.1f})"
    ),
    {"water_cement": 0.03},
    most=0.1,
)
AGE = _AgeLaw(
    "age",
    N_("{share:.0f} % of its mixes lose strength with age (up to {worst:.1f})"),
    {"age": 0},
    least=-0.1,
)
CEMENT = Law(
    "cement",
    N_("{mass:.2r} more cement weakens {share:.0f} % of its mixes (by up to {worst:.1f})"),
    {"cement": 20},
    least=-0.5,
    tolerated=0.01,
    unless_given=WATER_RATIOS,
)
CONTINUITY = Law(
    "continuity",
    N_(
        "swapping {mass:.2r} of stone for sand moves {share:.0f} % of its mixes by over {most:.2r} "
        "(up to {worst:.1f})"
    ),
    {"coarse_aggregate": -10, "fine_aggregate": 10},
    least=-2,
    most=2,
    tolerated=0.01,
)
LAWS_OF_STRENGTH = (WATER, WATER_BINDER, WATER_CEMENT, AGE, CEMENT, CONTINUITY)
_BY_NAME = {law.name: law for law in LAWS_OF_STRENGTH}


def find_breaches(
    laws: Sequence[Law], estimate: Estimator, names: Sequence[str], mixes: Floats
) -> tuple[Breach, ...]:
    """Most laws start from the same unchanged mixes, which are estimated once."""
    known: dict[bytes, Floats] = {}

    def estimate_once(rows: Floats) -> Floats:
        key = rows.tobytes()
        if key not in known:
            known[key] = estimate(rows)
        return known[key]

    return tuple(filter(None, (law.breach(estimate_once, names, mixes) for law in laws)))


def _thinned(mixes: Floats, most: int) -> Floats:
    """Distinct ones, spread evenly over them all."""
    distinct = np.unique(mixes, axis=0)
    return np.asarray(distinct[:: (len(distinct) - 1) // most + 1] if len(distinct) else distinct)
