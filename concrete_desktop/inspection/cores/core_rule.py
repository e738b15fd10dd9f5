"""The core rule: which cores are valid, their strength on the standard's specimen, and how many."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto

from concrete_desktop.inspection.arithmetic import stress_of, tenths
from concrete_desktop.inspection.measurement.zone_result import Core, ZoneResult
from concrete_desktop.inspection.shown import LENGTH
from concrete_desktop.inspection.strength import Strength
from concrete_desktop.inspection.survey.checks import Check, coefficient
from concrete_desktop.inspection.survey.entries import (
    CORE_MEASURES,
    CORE_SIZES,
    NO,
    YES,
    ZONE_FIELDS,
)
from concrete_desktop.inspection.survey.entry_units import unit_of
from concrete_desktop.inspection.survey.settings import Setting, Settings, number_setting
from concrete_desktop.inspection.survey.survey import Zone
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.quantities.catalogue import Quantity
from concrete_desktop.quantities.display import mpa
from concrete_desktop.quantities.specimen import LONG_CORE, STANDARD_CUBE, Specimen

# The length/diameter of each shape. The Chinese standards take a 1:1 core for the 150 mm cube.
_SHAPES = {STANDARD_CUBE: ("1:1", 0.9, 1.1), LONG_CORE: ("2:1", 1.9, 2.1)}
_LOAD_TOLERANCE = Decimal("0.03")  # a strength may have been worked out on the nominal diameter
_MOST_TIMES_THE_GRADE = 3
_ALWAYS_BELIEVED = Decimal(60)  # MPa
CORE_FACTOR = Quantity("core_factor", N_("Factor for cores of the other shape"), low=0.6, high=1.5)
CORE_CORRECTION = Setting(
    "core_correction",
    msg("The curve is:"),
    options={YES: msg("Corrected by the cores"), NO: msg("Not corrected")},
)


class CorrectionKind(Enum):
    INCREMENT = auto()
    FACTOR = auto()


@dataclass(frozen=True)
class CoreCount:
    """How many cores a rule takes. Small cores scatter more, so that it takes more of them."""

    least: int
    least_small: int = 0
    small_under: int = 0  # mm

    def is_small(self, core: Core) -> bool:
        return core.diameter is not None and core.diameter < self.small_under

    def shortfall(self, cores: Sequence[Core]) -> int:
        full_size = sum(not self.is_small(core) for core in cores)
        wanting = min(self.least - full_size, max(self.least_small, self.least) - len(cores))
        return max(wanting, 0)

    def __str__(self) -> str:
        if not self.least_small:
            return str(msg("{least} valid cores", least=self.least))
        template = N_("{n.least} valid cores, or {n.least_small} if some are under {small}")
        return str(msg(template, n=self, small=LENGTH.worked(self.small_under)))


@dataclass(frozen=True, kw_only=True)
class CoreRule:
    count: CoreCount  # that a batch wants
    diameters: tuple[int, int] = (70, 155)
    other_shape_factor: Decimal | None = None  # None: the user gives it
    correction: CorrectionKind | None = None  # of a formula or table
    check: Check | None = None  # of the correction or the line; it may correct `count`
    takes_loads: bool = False  # in the grid, before a strength

    def settings(self, basis: Specimen) -> list[Setting]:
        found = [CORE_CORRECTION] if self.correction else []
        if self.other_shape_factor is None:
            caption = msg("2:1 cores ×") if basis == STANDARD_CUBE else msg("1:1 cores ×")
            found.append(number_setting(caption, CORE_FACTOR, CORE_FACTOR.title))
        return found

    def required_settings(self, settings: Settings) -> list[Setting]:
        """Those without which no core has a strength."""
        return []

    def optional_settings(self, settings: Settings) -> list[Setting]:
        return self.settings(settings.basis)

    def least(self, settings: Settings) -> CoreCount:
        corrected = settings.values(self.check).get("least_cores") if self.check else None
        return replace(self.count, least=int(corrected)) if corrected else self.count

    def entries(self, zone: Zone) -> list[str]:
        """What is typed in the grid where there are cores alone: a load or a strength."""
        names = ["core_load"] if self.takes_loads or zone.entry("core_load") else []
        if zone.entry("core") or not zone.entry("core_load"):
            names.append("core")
        return [*names, *CORE_SIZES]

    def unit_words(self, name: str) -> str:
        """The units in which a bare number may be typed."""
        return unit_of(name)

    def with_unit(self, name: str, text: str) -> str:
        """A typed entry as it is stored."""
        return text

    def statement(self, settings: Settings) -> Message:
        return msg(
            "Cores are taken as strengths of the {basis}. A load F gives 4 F / (π d²), where d is "
            "the diameter.",
            basis=settings.basis.title,
        )

    def read(self, result: ZoneResult, settings: Settings, grade: Decimal | None) -> Core:
        as_tested = None
        diameter = result.numbers.get("core_diameter")
        try:
            tested = _tested_strength(result)
            as_tested = self._strength(tested)
            if result.zone.entry("core_valid") == NO:
                raise InputError(msg("marked as not valid"))
            _refuse_a_load_as_strength(result, grade)
            if not self.diameters[0] <= result.numbers["core_diameter"] <= self.diameters[1]:
                cause = N_("its diameter is outside {span}")
                raise InputError(msg(cause, span=LENGTH.worked(*self.diameters)))
            factor, remark = self._factor(tested, result, settings)
        except InputError as error:
            return Core(None, error.message, as_tested, diameter)
        factored = tested * factor
        return Core(self._strength(factored), remark, as_tested, diameter, factored)

    def _strength(self, value: Decimal) -> Strength:
        return Strength.of(tenths(value))

    def _factor(
        self, tested: Decimal, result: ZoneResult, settings: Settings
    ) -> tuple[Decimal, Message]:
        """To the standard's specimen, with the words for it."""
        basis = shape_of(slenderness(result))
        if basis is None:
            cause = N_("it is {ratio:.2f} diameters long, which is neither a 1:1 nor a 2:1 core")
            raise InputError(msg(cause, ratio=slenderness(result)))
        shape = _SHAPES[basis][0]
        if basis == settings.basis:
            return Decimal(1), msg("{shape} core", shape=shape)
        factor = self.other_shape_factor or settings.numbers.get(CORE_FACTOR.name)
        if factor is None:
            cause = N_("a {shape} core needs [[your//a]] factor to the {basis}")
            raise InputError(msg(cause, shape=shape, basis=settings.basis.title))
        if (factor > 1) != (basis == LONG_CORE) and factor != 1:
            cause = N_("a 1:1 core is stronger than a 2:1 core, so {factor} cannot be the factor")
            raise InputError(msg(cause, factor=factor))
        return factor, msg("{shape} core × {factor}", shape=shape, factor=factor)


def slenderness(result: ZoneResult) -> Decimal:
    """Length over diameter."""
    return result.numbers["core_length"] / result.numbers["core_diameter"]


def shape_of(ratio: Decimal) -> Specimen | None:
    """The specimen that a core of this slenderness stands for."""
    for basis, (_, least, most) in _SHAPES.items():
        if least <= float(ratio) <= most:
            return basis
    return None


def increment_check(edition: str, least_cores: int) -> Check:
    return Check(
        f"{edition}/cores",
        N_("Correction by cores"),
        N_(
            "From {least_cores} cores or more, every zone gains the cores' mean less their zones' "
            "mean."
        ),
        (coefficient("least_cores", N_("Least number of cores"), least_cores, 3, 30),),
    )


def _refuse_a_load_as_strength(result: ZoneResult, grade: Decimal | None) -> None:
    """In kN or in lbf, a core's load is four to eleven times its strength in MPa or in psi."""
    if grade is None or "core_load" in result.numbers:
        return
    if result.numbers["core"] > max(_MOST_TIMES_THE_GRADE * grade, _ALWAYS_BELIEVED):
        cause = N_(
            "{f:.1f} is over three times the grade, and may be its load"
            "[[. Give its load too, or in place of its strength]]"
        )
        raise InputError(msg(cause, f=mpa(result.numbers["core"])))


def _tested_strength(result: ZoneResult) -> Decimal:
    """In MPa, as it was typed or else from the load."""
    numbers = result.numbers
    for name in CORE_MEASURES:
        if name in result.errors:
            raise InputError(result.errors[name])
    if blank := [ZONE_FIELDS[name].title for name in CORE_SIZES if name not in numbers]:
        raise InputError(msg("still needed: {names}{hint}", names=listed(blank), hint=""))
    if "core_load" not in numbers:
        return numbers["core"]
    by_load = stress_of(numbers["core_load"], numbers["core_diameter"])
    possible = ZONE_FIELDS["core"]
    if not possible.low <= by_load <= possible.high:
        cause = N_(
            "its load gives {f:.1f}, which is not possible[[; check the load and the diameter]]"
        )
        raise InputError(msg(cause, f=mpa(by_load)))
    tested = numbers.get("core", by_load)
    if abs(tested - by_load) > _LOAD_TOLERANCE * by_load:
        cause = N_("its load gives {f:.1f}, and its strength is given as {given:.1f}")
        raise InputError(msg(cause, f=mpa(by_load), given=mpa(tested)))
    return tested
