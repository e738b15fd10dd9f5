"""What exposure asks of a mix: the classes of EN 206 and ACI 318, and JGJ 55's least binder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, InputError, Message, listed, located, msg
from concrete_desktop.mixing.entries import PLAIN, PRESTRESSED, REINFORCED, Entries, number
from concrete_desktop.mixing.limits import Limit, Mixes
from concrete_desktop.quantities import units
from concrete_desktop.quantities.catalogue import Quantity, quantity_named
from concrete_desktop.quantities.derived import derive
from concrete_desktop.quantities.grade import grade_strength
from concrete_desktop.quantities.numbers import tidy
from concrete_desktop.quantities.specimen import (
    CUBE_PER_CYLINDER,
    STANDARD_CUBE,
    STANDARD_CYLINDER,
    Specimen,
)


@dataclass(frozen=True)
class ExposureClass:
    name: str
    ratio: float | None  # the most water to cement, or in ACI 318 to all binder
    cement: float | None  # the least, in kg/m³
    grade: str  # the least
    air: tuple[float, ...] = (0,) * 5  # the least in %, at each of `_SIZES`
    is_checked: bool = True

    @property
    def is_european(self) -> bool:
        return self.name.startswith("X")

    def least_strength(self, basis: Specimen) -> float:
        if self.is_european or basis != STANDARD_CUBE:
            return grade_strength(self.grade, basis)
        return CUBE_PER_CYLINDER * grade_strength(self.grade, STANDARD_CYLINDER)


_SIZES = (9.5, 12.5, 19, 25, 37.5)  # of the largest aggregate, in mm
_EN_AIR = (4.0,) * 5
_MODERATE_FROST = (6, 5.5, 5, 4.5, 4.5)
_SEVERE_FROST = (7.5, 7, 6, 6, 5.5)
CLASSES = {
    each.name: each
    for each in (
        ExposureClass("X0", None, None, "C12/15", is_checked=False),
        ExposureClass("XC1", 0.65, 260, "C20/25"),
        ExposureClass("XC2", 0.60, 280, "C25/30"),
        ExposureClass("XC3", 0.55, 280, "C30/37"),
        ExposureClass("XC4", 0.50, 300, "C30/37"),
        ExposureClass("XD1", 0.55, 300, "C30/37"),
        ExposureClass("XD2", 0.55, 300, "C30/37"),
        ExposureClass("XD3", 0.45, 320, "C35/45"),
        ExposureClass("XS1", 0.50, 300, "C30/37"),
        ExposureClass("XS2", 0.45, 320, "C35/45"),
        ExposureClass("XS3", 0.45, 340, "C35/45"),
        ExposureClass("XF1", 0.55, 300, "C30/37"),
        ExposureClass("XF2", 0.55, 300, "C25/30", _EN_AIR, is_checked=False),
        ExposureClass("XF3", 0.50, 320, "C30/37", _EN_AIR, is_checked=False),
        ExposureClass("XF4", 0.45, 340, "C30/37", _EN_AIR, is_checked=False),
        ExposureClass("XA1", 0.55, 300, "C30/37"),
        ExposureClass("XA2", 0.50, 320, "C30/37"),
        ExposureClass("XA3", 0.45, 360, "C35/45", is_checked=False),
        *(
            ExposureClass(name, None, None, "2500 psi", is_checked=False)
            for name in ("F0", "S0", "W0", "W1", "C0", "C1")
        ),
        ExposureClass("F1", 0.55, None, "3500 psi", _MODERATE_FROST, is_checked=False),
        ExposureClass("F2", 0.45, None, "4500 psi", _SEVERE_FROST, is_checked=False),
        ExposureClass("F3", 0.40, None, "5000 psi", _SEVERE_FROST, is_checked=False),
        ExposureClass("S1", 0.50, None, "4000 psi"),
        ExposureClass("S2", 0.45, None, "4500 psi"),
        ExposureClass("S3", 0.40, None, "5000 psi", is_checked=False),
        ExposureClass("W2", 0.50, None, "4000 psi"),
        ExposureClass("C2", 0.40, None, "5000 psi"),
    )
}
# What a nation may change of an EN class, under keys such as "XC3.ratio".
EDITABLE = {
    "ratio": Quantity("ratio", N_("Most water/cement"), low=0.25, high=1),
    "cement": Quantity("cement", N_("Least cement"), units=units.MASS, low=100, high=600),
    "grade": Quantity("grade", N_("Least class")),
}
_F3_SHARES = {"fly_ash_share": 25, "slag_share": 50, "silica_fume_share": 10, "substitution": 50}
_AGAINST_SULFATE = {"XA2", "XA3", "S1", "S2", "S3"}

_BINDER_RATIOS = (0.45, 0.50, 0.55)  # each column holds up to its ratio, and the last above
_LEAST_BINDER = {
    PLAIN: (330, 320, 280, 250),
    REINFORCED: (330, 320, 300, 280),
    PRESTRESSED: (330, 320, 300, 300),
}
_HIGHEST_GRADE_WITHOUT_LEAST_BINDER = 15


@dataclass(frozen=True)
class LeastBinder:
    """By JGJ 55, which asks for more as the water/binder ratio falls."""

    concrete: str

    @property
    def words(self) -> Message:
        return msg("JGJ 55's least binder")

    def at(self, ratio: Floats | float) -> Floats:
        columns = np.searchsorted(_BINDER_RATIOS, np.round(ratio, 2))
        return np.asarray(np.array(_LEAST_BINDER[self.concrete], dtype=float)[columns])

    def excess(self, mixes: Mixes) -> Floats:
        least = self.at(derive("water_binder", mixes))
        return np.asarray(np.maximum(1 - derive("binder", mixes) / least, 0))

    def reading(self, mixes: Mixes, row: int) -> str:
        return quantity_named("binder").amount(derive("binder", mixes)[row])


def least_binder_for(grade: float, concrete: str) -> list[LeastBinder]:
    """JGJ 55's limit for a grade in MPa, if it has one."""
    return [LeastBinder(concrete)] if grade > _HIGHEST_GRADE_WITHOUT_LEAST_BINDER else []


@dataclass(frozen=True)
class Exposure:
    """The strictest of its classes governs each thing."""

    classes: tuple[ExposureClass, ...] = ()
    counts_binder: bool = False  # as EN 206's cement

    def limits(self) -> list[Limit]:
        strictest: dict[str, Limit] = {}
        every = [limit for each in self.classes for limit in self._limits_of(each)]
        for limit in sorted(every, key=lambda each: each.value * (1 if each.is_most else -1)):
            strictest.setdefault(limit.name, limit)
        return list(strictest.values())

    def class_above(self, grade: float, basis: Specimen) -> ExposureClass | None:
        """The class that asks for the most strength, if that is more than a grade in MPa."""
        above = [each for each in self.classes if each.least_strength(basis) > grade]
        return max(above, key=lambda each: each.least_strength(basis), default=None)

    def least_air(self, size: float) -> float:
        column = max(int(np.searchsorted(_SIZES, size, side="right")) - 1, 0)
        return max((each.air[column] for each in self.classes), default=0)

    def working(self) -> Iterator[Message]:
        if limits := self.limits():
            yield msg("Exposure sets: {all}.", all=listed(limit.words for limit in limits))

    def warnings(self, air: float) -> Iterator[Message]:
        """`air` is the design's, in %."""
        if names := [each.name for each in self.classes if any(each.air)]:
            template = N_(
                "Air must be entrained for {all}, and measured. The design has {air:g} %."
            )
            yield msg(template, all=listed(names), air=air)
        if names := [each.name for each in self.classes if each.name in _AGAINST_SULFATE]:
            template = N_(
                "Against sulfate, {all} also limits the type of cement. Choose it yourself."
            )
            yield msg(template, all=listed(names))
        if names := [each.name for each in self.classes if not each.is_checked]:
            template = N_("Some values of {all} are not checked against the printed standard.")
            yield msg(template, all=listed(names))

    def _limits_of(self, each: ExposureClass) -> Iterator[Limit]:
        is_of_binder = self.counts_binder or not each.is_european
        if each.ratio:
            yield Limit(
                "water_binder" if is_of_binder else "water_cement", each.ratio, True, each.name
            )
        if each.cement:
            yield Limit("binder" if is_of_binder else "cement", each.cement, False, each.name)
        if each.name == "F3":
            yield from (Limit(name, most, True, each.name) for name, most in _F3_SHARES.items())


def class_names(text: str) -> list[str]:
    """As in "XC4, XF1" or "xc4/xf1". They may not all be known."""
    return list(dict.fromkeys(re.findall(r"[A-Z]+ ?\d+|[^\W\d]+|\d+", tidy(text).upper())))


def read_exposure(entries: Entries) -> Exposure:
    names = [name.replace(" ", "") for name in class_names(entries.get("exposure", ""))]
    if unknown := [name for name in names if name not in CLASSES]:
        cause = N_("“{name}” is no exposure class. Write them like XC4 XF1, or F2 S1.")
        raise InputError(msg(cause, name=unknown[0][:20]))
    classes = tuple(_as_edited(CLASSES[name], entries) for name in names)
    return Exposure(classes, entries.get("counted") == "binder")


def _as_edited(usual: ExposureClass, entries: Entries) -> ExposureClass:
    try:
        edited = replace(
            usual,
            ratio=number(entries, f"{usual.name}.ratio", EDITABLE["ratio"]) or usual.ratio,
            cement=number(entries, f"{usual.name}.cement", EDITABLE["cement"]) or usual.cement,
            grade=entries.get(f"{usual.name}.grade", "").strip() or usual.grade,
        )
        edited.least_strength(STANDARD_CUBE)
    except InputError as error:
        raise InputError(located(error.message, usual.name)) from error
    return edited
