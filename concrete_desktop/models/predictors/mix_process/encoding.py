"""A mix as the model sees it: its water apart from all the rest.

Only the regression sees the water, and only through a slope that is kept negative. That is how
water can never add strength.
"""

from dataclasses import dataclass

import numpy as np

from concrete_desktop.arrays import Floats, Rows
from concrete_desktop.quantities.catalogue import USUAL_AGE
from concrete_desktop.quantities.derived import derive, sources

USUAL_WATER = 180.0
USUAL_RATIO = 0.45
_USUAL_BINDER = USUAL_WATER / USUAL_RATIO


@dataclass(frozen=True)
class Term:
    """One input of the regression: ((quantity, within its limits, − centre) / unit) ** power."""

    quantity: str
    low: float
    high: float
    centre: float = 0
    unit: float = 100
    power: float = 1

    def of(self, values: Floats) -> Floats:
        return np.asarray(
            ((values.clip(self.low, self.high) - self.centre) / self.unit) ** self.power
        )


# The limits are about those of the studies behind the prior. No trend is followed past them.
TERMS = {
    "slag": Term("slag_share", 0, 80),
    "slag squared": Term("slag_share", 0, 80, power=2),
    "fly ash": Term("fly_ash_share", 0, 70),
    "fly ash squared": Term("fly_ash_share", 0, 70, power=2),
    "silica fume": Term("silica_fume_share", 0, 15),
    "other binder": Term("other_binder_share", 0, 50),
    "recycled": Term("replacement_ratio", 0, 100),
    "dose": Term("dose", 0, 4, unit=1, power=0.5),
    "sand ratio": Term("sand_ratio", 25, 60, centre=41),
}
TERM_NAMES = ("constant", "binder", *TERMS)
# The first columns of the design. Then each term follows, alone and times the maturity.
RATIO, RATIO_BY_MATURITY, BEND, CONSTANT = range(4)
_BINDER_LIMITS = (150, 700)


@dataclass(frozen=True)
class Mixes:
    terms: Floats  # rows by `TERM_NAMES`, then by the table's own terms
    ratio: Floats  # ln(water/binder / 0.45), were the water the reference
    water: Floats  # ln(water / the reference)
    dry: Floats  # rows by the features that the kernel sees
    ages: Floats

    def only(self, rows: Rows) -> "Mixes":
        return Mixes(*(part[rows] for part in vars(self).values()))

    def design(self) -> Floats:
        return design(self.terms, self.ratio + self.water, maturity(self.ages))


@dataclass(frozen=True)
class Encoder:
    inputs: list[str]
    columns: list[int]  # of `inputs` among the features. The others are worked out again here
    wet: str  # the input that tells of the water; blank if none does
    reference: float  # its geometric mean in training
    dry: list[str]
    own: list[str]  # inputs that the prior does not know, each with a term of its own
    own_centre: Floats
    own_scale: Floats

    def encode(self, features: Floats) -> Mixes:
        count = len(features)
        known = dict(zip(self.inputs, features.T[self.columns], strict=True))
        binder = np.full(count, _USUAL_BINDER)
        if sources("binder", known):
            binder = np.maximum(derive("binder", known), 1)
        terms = [np.ones(count), np.log(binder.clip(*_BINDER_LIMITS) / _USUAL_BINDER)]
        for term in TERMS.values():
            is_known = sources(term.quantity, known)
            terms.append(term.of(derive(term.quantity, known)) if is_known else np.zeros(count))
        own = (_columns(self.own, known, count) - self.own_centre) * self.own_scale
        return Mixes(
            np.column_stack([*terms, own]),
            np.log(self._reference_ratio(known, binder) / USUAL_RATIO),
            np.log(known[self.wet] / self.reference) if self.wet else np.zeros(count),
            _columns(self.dry, known, count),
            known.get("age", np.full(count, USUAL_AGE)),
        )

    def _reference_ratio(self, known: dict[str, Floats], binder: Floats) -> Floats:
        if self.wet in ("water", ""):
            return self.reference / binder
        if self.wet == "water_cement" and "cement" in known:
            return np.asarray(self.reference * np.maximum(known["cement"], 1) / binder)
        return np.full(len(binder), self.reference)


def maturity(ages: Floats) -> Floats:
    """0 at 28 days. Like the logarithm of age, but levelling off as hardening does."""
    return np.asarray(1 - (USUAL_AGE / ages) ** 0.25)


def bend(maturities: Floats) -> Floats:
    """Like their square, but bounded, lest a curve's shape run away at the earliest ages."""
    return maturities**2 / (1 + maturities**2)


def design(terms: Floats, ratio: Floats, maturities: Floats) -> Floats:
    """The regression's matrix, (rows, 3 + 2 × terms)."""
    columns = np.empty((len(terms), CONSTANT + 2 * terms.shape[1]))
    columns[:, RATIO] = ratio
    columns[:, RATIO_BY_MATURITY] = ratio * maturities
    columns[:, BEND] = bend(maturities)
    columns[:, CONSTANT::2] = terms
    columns[:, CONSTANT + 1 :: 2] = terms * maturities[:, None]
    return columns


def _columns(names: list[str], known: dict[str, Floats], count: int) -> Floats:
    return np.reshape([derive(name, known) for name in names], (len(names), count)).T
